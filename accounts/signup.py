from accounts.signin.extras import SignupExtras  # noqa: F401
