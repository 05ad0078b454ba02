from accounts.signin.adapter import AccountAdapter  # noqa: F401
