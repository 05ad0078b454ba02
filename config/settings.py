"""Every setting, read from the environment. `docs/hosts/hosting.md` describes each variable."""

import warnings
from pathlib import Path
from typing import Any

import dj_database_url
import django_stubs_ext
import redis
from platformdirs import user_data_path

from config import environment as env
from config import languages

django_stubs_ext.monkeypatch()  # lets annotations subscript Django's generic classes

_PACKAGE = Path(__file__).resolve().parent
_IS_INSTALLED = (_PACKAGE / "templates").is_dir()  # a wheel carries its assets inside the package
ASSETS_DIR = _PACKAGE if _IS_INSTALLED else _PACKAGE.parent
DATA_DIR = env.folder(
    "PLUMBLINE_DATA_DIR", user_data_path("plumbline") if _IS_INSTALLED else ASSETS_DIR / "data"
)

DEBUG = env.flag("PLUMBLINE_DEBUG")
SECRET_KEY_FILE = DATA_DIR / "secret_key"
SECRET_KEY = env.secret_key("PLUMBLINE_SECRET_KEY", kept_at=SECRET_KEY_FILE)
SECRET_KEY_IS_GENERATED = not env.text("PLUMBLINE_SECRET_KEY")

# Where the site is reached

_site = env.url("PLUMBLINE_URL", "https", "http")
SITE_URL = f"{_site.scheme}://{_site.netloc}" if _site else ""
LOCAL_URL = env.text("PLUMBLINE_LOCAL_URL", "http://127.0.0.1:8000")  # `serve` sets it
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [*LOOPBACK_HOSTS, *env.words("PLUMBLINE_ALLOWED_HOSTS")]
ALLOWED_HOSTS += [_site.hostname] if _site and _site.hostname else []
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
ALLAUTH_TRUSTED_PROXY_COUNT = int(env.number("PLUMBLINE_PROXY_COUNT", 0))
IS_HTTPS = SITE_URL.startswith("https:")
if ALLAUTH_TRUSTED_PROXY_COUNT or IS_HTTPS:  # only a proxy can give the site an https address
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = IS_HTTPS
SECURE_HSTS_SECONDS = int(env.number("PLUMBLINE_HSTS_DAYS", 365) * 86400) if IS_HTTPS else 0
# These ask for HSTS with subdomains and preload, which could break a host's other sites for a year.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)$"]
# Browsers complain of this header on plain http, as on a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if IS_HTTPS else None
METRICS_TOKEN = env.text("PLUMBLINE_METRICS_TOKEN")
HAS_PUBLIC_PAGES = not env.flag("PLUMBLINE_HIDE_PUBLIC_PAGES")

# Limits and pace

LIMITS = env.numbers(
    "PLUMBLINE_LIMITS",
    {
        "message_bytes": 2048,
        "messages_per_5s": 100,
        "sockets_per_player": 20,
        "sockets_per_address": 600,
        "open_rooms": 10,
        "watchers": 50,
        "entrants": 256,
        "open_events": 10,
        "saved_games": 100,
        "wrong_codes_per_10min": 300,
        "wrong_codes_per_browser": 20,
        "open_challenges": 5,
        "blocks": 500,
        "challenges_per_10min": 30,
        "guests_per_10min": 600,
        "signups_per_10min": 200,
        "logins_per_10min": 300,
        "wrong_passwords_per_10min": 150,
        "password_guesses_per_5min": 5,
        "link_requests_per_10min": 100,
        "mails_per_3min": 4,
        "bots": 10,
        "new_bots_per_hour": 30,
        "tokens": 5,
        "rounds_per_min": 60,
        "computer_moves_per_min": 300,
        "analyses_per_min": 120,
        "tests_per_hour": 30,
        "practices_per_hour": 10,
        "clubs": 10,
        "members": 500,
        "coaches_added_per_10min": 30,
        "reports_per_hour": 5,
        "reports_per_address": 60,
    },
)
SECONDS = env.numbers(
    "PLUMBLINE_SECONDS",
    {
        "heartbeat": 4,
        "absence": 60,
        "first_move": 45,
        "lag": 0.3,
        "outage": 3,
        "reconnect": 5,
        "hold": 300,
        "between_legs": 5,
        "mail_sweep": 10,
        "mail_retry": 15,
        "idle_room": 3600,
        "finished_room": 7 * 86400,
        "room_sweep": 60,
        "challenge": 14 * 86400,
        "no_show": 60,
        "event_absence": 120,
        "event_break": 8,
        "arena_patience": 20,
        "event_idle": 300,
        "overdue_turn": 4,
        "learning_interval": 60,
        "learning_session": 30,
        "stalled_download": 60,
        "backup_interval": 86400,
        "lasting_trouble": 600,
        "closed_report": 90 * 86400,
    },
    may_be_zero=False,
)
LEARNING_CPU_MINUTES_A_DAY = env.number("PLUMBLINE_LEARNING_MINUTES", 60)
LABORATORY_CPU_MINUTES_A_DAY = env.number("PLUMBLINE_LABORATORY_MINUTES", 60)
LEARNING_STORAGE_BYTES = int(env.number("PLUMBLINE_LEARNING_MEGABYTES", 300) * 1_000_000)
BACKUP_DIR = env.folder("PLUMBLINE_BACKUP_DIR", DATA_DIR / "backups")
BACKUP_BUDGET_BYTES = int(env.number("PLUMBLINE_BACKUP_MEGABYTES", 2000) * 1_000_000)  # 0: none
MOVE_WORKERS = max(int(env.number("PLUMBLINE_MOVE_WORKERS", 1)), 1)
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024

# Django

# From the top down. Listeners and holdings run in this order, which is also the order of locks:
# an event before its rooms, and a room before its rounds.
_OUR_PACKAGES = (
    *("config", "hosting", "owner", "clubs", "events", "rooms", "studies", "ratings"),
    *("laboratory", "computer", "games", "accounts", "common"),
)
INSTALLED_APPS = [
    *_OUR_PACKAGES,
    "allauth",
    "config.allauth.EmailAddressesConfig",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "hosting.guards.language.SpeakLanguage",
    "hosting.guards.proxies.CheckProxy",
    "django.middleware.security.SecurityMiddleware",
    "hosting.guards.middleware.ContentSecurityPolicy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "common.repeats.AnswerRepeatsOnce",
    "accounts.bots.middleware.BotTokens",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "accounts.browsers.RememberBrowser",
    "hosting.guards.identity.HoldIdentity",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "hosting.guards.suspension.RefuseTheSuspended",
    "hosting.guards.middleware.ExplainRefusals",
    "accounts.languages.FollowReader",
    "clubs.roster.middleware.LookAfterMembers",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
LANGUAGE_CODE = languages.ENGLISH
LOCALE_PATHS = [ASSETS_DIR / "locale"]
LANGUAGES = languages.prepare(LOCALE_PATHS[0], is_compiled=_IS_INSTALLED)
MODEL_TRANSLATED_LANGUAGES = languages.SHIPPED
LANGUAGE_COOKIE_NAME = "language"
FORMAT_MODULE_PATH = "config.formats"
FORM_RENDERER = "common.forms.SiteFormRenderer"
CSRF_FAILURE_VIEW = "hosting.guards.errors.expired_form"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "django.templatetags.i18n",
                "common.templatetags.identity",
                "common.templatetags.languages",
                "common.templatetags.wording",
                "games.templatetags.drawing",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context.visitor",
                "games.context.display",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "hosting.serving.storage.ModuleAwareStorage"},
}


def _widen_worker_scope(headers: Any, path: str, url: str) -> None:
    """The service worker is a static file, so that fetching it touches no session."""
    if url.startswith(f"{STATIC_URL}js/offline/worker."):
        headers["Service-Worker-Allowed"] = "/"


WHITENOISE_ADD_HEADERS_FUNCTION = _widen_worker_scope
# WhiteNoise streams with a plain iterator. The files are small, so Django may as well read them.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
warnings.filterwarnings("ignore", "No directory at", module="django.core.handlers.base")

# Database

DATABASES: dict[str, Any]
if env.url("DATABASE_URL", "postgres", "postgresql"):
    DATABASES = {
        "default": dj_database_url.parse(env.text("DATABASE_URL"), engine="hosting.postgresql")
    }
    DATABASES["default"].setdefault("OPTIONS", {}).update(
        connect_timeout=3,
        # Short timeouts, so that an outage is reported at once and its end is noticed soon.
        pool={"min_size": 1, "max_size": 16, "timeout": 4, "reconnect_timeout": 2},
    )
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "plumbline.sqlite3",
            "OPTIONS": {
                # A deferred transaction that later writes fails at once, whatever the timeout.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL",
            },
        }
    }

# Cache, channel layer and task queue

REDIS_URL = env.text("REDIS_URL") if env.url("REDIS_URL", "redis", "rediss") else ""
_IMPATIENT = {"socket_timeout": 2, "socket_connect_timeout": 2}
CACHES: dict[str, Any]
CHANNEL_LAYERS: dict[str, Any]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": _IMPATIENT,
        }
    }
    # A connection that a restart of Redis has broken shows it only when next used.
    _RECONNECTING = {"retry_on_error": [redis.ConnectionError]}
    # The pub/sub layer survives idle sockets and a restart of Redis; the list-based one does not.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, **_IMPATIENT, **_RECONNECTING}]},
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    if REDIS_URL.lower().startswith("rediss:"):  # left alone, Celery accepts any certificate
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required"}
    # An acknowledgement that cannot reach Redis would keep the worker's one slot taken for ever.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"ack_emulation": False, "max_retries": 0, **_IMPATIENT}
else:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 5000},
        }
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "hosting.serving.layers.LocalChannelLayer"}}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {}

QUEUES = ("moves", "analysis", "learning")
CELERY_TASK_DEFAULT_QUEUE = "analysis"
CELERY_TASK_ROUTES = {
    "computer.tasks.play_turn": {"queue": "moves"},
    "common.tasks.sweep": {"queue": "moves"},
    "computer.tasks.keep_learning": {"queue": "learning"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # whatever is lost is queued again from the database
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BEAT_SCHEDULER = "hosting.serving.schedule:SteadyScheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds * 2}}
    for task, seconds in (
        ("common.tasks.sweep", SECONDS["overdue_turn"] / 2),
        ("computer.tasks.keep_learning", SECONDS["learning_interval"]),
        ("rooms.tasks.send_turn_mail", SECONDS["mail_sweep"]),
        ("rooms.tasks.expire_idle_rooms", SECONDS["room_sweep"]),
        ("accounts.tasks.clear_expired_sessions", 6 * 3600),
        ("owner.tasks.clear_old_records", 6 * 3600),
    )
}

# Accounts and mail

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = (
    365 * 86400
)  # since the last visit; a guest's games last as long
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "accounts.signin.adapter.AccountAdapter"
ACCOUNT_SIGNUP_FORM_CLASS = "accounts.signin.extras.SignupExtras"
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*", "password2*"]
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "mandatory"
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""  # the outbox puts the site's name in front
ACCOUNT_FORMS = {
    "signup": "accounts.signin.forms.SignupForm",
    "add_email": "accounts.signin.forms.ChangeEmailForm",
}
ACCOUNT_RATE_LIMITS = {
    action: rate.format_map({name: int(limit) for name, limit in LIMITS.items()})
    for action, rate in {
        "signup": "{signups_per_10min}/10m/ip",
        "login": "{logins_per_10min}/10m/ip",
        "login_failed": "{wrong_passwords_per_10min}/10m/ip,{password_guesses_per_5min}/5m/key",
        "reset_password": "{link_requests_per_10min}/10m/ip",
        "reset_password_from_key": "{logins_per_10min}/10m/ip",
        "confirm_email": "",  # allauth would drop the mail in silence; the outbox says so
    }.items()
}

_smtp = env.url("SMTP_URL", "smtp", "smtp+tls", "smtps")
MAIL_IS_LOCAL = _smtp is None
DEFAULT_FROM_EMAIL = env.text(  # the outbox puts the site's name beside a bare address
    "PLUMBLINE_MAIL_FROM", f"plumbline@{_site.hostname if _site else 'localhost'}"
)
EMAIL_BACKEND = f"common.mail.backends.{'Smtp' if _smtp else 'Folder'}Backend"
EMAIL_TIMEOUT = 20
if _smtp:
    globals().update(env.smtp_settings(_smtp))

# Logs

_LOG_FORMATS = {"text": "hosting.logs.TextFormatter", "json": "hosting.logs.JsonFormatter"}
_LOG_LEVELS = {name: name.upper() for name in ("debug", "info", "warning", "error")}
_level = env.choice("PLUMBLINE_LOG_LEVEL", "info" if SITE_URL else "warning", _LOG_LEVELS)
_format = env.choice("PLUMBLINE_LOG_FORMAT", "json" if SITE_URL else "text", _LOG_FORMATS)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"site": {"()": _format}},
    "filters": {"brief": {"()": "hosting.logs.WithoutTraceback"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "site"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": ["brief"]},
        "django.security.RequestDataTooBig": {"filters": ["brief"]},
        **{name: {"level": _level} for name in _OUR_PACKAGES},
    },
}
