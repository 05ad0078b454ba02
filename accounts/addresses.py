from accounts.signin.addresses import *  # noqa: F403
