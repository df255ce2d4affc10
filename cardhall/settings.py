"""Settings, from the environment. docs/hosts/settings.md lists the variables."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext

from cardhall import backends, environment
from cardhall.environment import env, ice_urls, number

# This lets Django's classes take the type parameters that their stubs give them.
django_stubs_ext.monkeypatch()

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA = environment.data_folder()

SECRET_KEY = env.str("CARDHALL_SECRET_KEY", "") or environment.secret_key(DATA)
DEBUG = False

_errors = environment.ErrorCollector()
ENVIRONMENT_ERRORS = _errors.messages
"""A system check reports these. A bad data folder or DATABASE_URL raises instead, because a
fallback would open another hall's data."""

_public = environment.public_address()
PUBLIC_URL = _public.origin(_public.scheme) if _public else ""
PUBLIC_URL_IS_GUESSED = False
"""`serve --lan` sets this when it has chosen one of the machine's addresses."""
GUESTS_PER_HOUR = int(_errors.read(number, "CARDHALL_GUESTS_PER_HOUR", 60, 0, 10**6, fallback=0.0))
PACE = _errors.read(number, "CARDHALL_PACE", 1, 0, 10, fallback=1.0)
SEARCH_WORKERS = int(_errors.read(number, "CARDHALL_SEARCH_WORKERS", 1, 0, 16, fallback=1.0))
PASSPHRASE = os.environ.get("CARDHALL_PASSPHRASE", "").strip()
# The fallback turns the clean-up off, so that a typing mistake can never delete anything early.
IDLE_DAYS = _errors.read(number, "CARDHALL_IDLE_DAYS", 30, 0, 36_500, fallback=0.0)

STUN_URLS: list[str] = _errors.read(ice_urls, "CARDHALL_STUN", "stun", fallback=[])
TURN_URLS: list[str] = _errors.read(ice_urls, "CARDHALL_TURN", "turn", fallback=[])
TURN_SECRET = os.environ.get("CARDHALL_TURN_SECRET", "").strip()
if TURN_URLS and not TURN_SECRET:
    ENVIRONMENT_ERRORS.append("CARDHALL_TURN needs CARDHALL_TURN_SECRET, coturn's shared secret")

_hosts = environment.hosts() + ([_public] if _public else [])
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *(address.host for address in _hosts)]
# A tunnel or proxy may serve HTTPS without saying so. Wildcard hosts are left out, because other
# subdomains may be strangers' sites.
CSRF_TRUSTED_ORIGINS = [a.origin(a.scheme or "https") for a in _hosts if not a.is_pattern]

PROXIES = int(_errors.read(number, "CARDHALL_PROXIES", 0, 0, 10, fallback=0.0))
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if PROXIES and urlsplit(PUBLIC_URL).scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, would bind sites that are not the hall's.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "cardhall",
    "accounts",
    "games",
    "lobby",
    "accounts.apps.SignInLimitsConfig",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "cardhall.proxy.ForwardedHeadersMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "cardhall.body_limit.BodyLimitMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "accounts.cookies.SessionMiddleware",
    "cardhall.trim_links.TrimLinkMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.access.LostAccessMiddleware",
    "cardhall.passphrase.PassphraseMiddleware",
    "axes.middleware.AxesMiddleware",
]
# No form takes a file, and the largest is a few kilobytes.
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
ROOT_URLCONF = "cardhall.urls"
CSRF_FAILURE_VIEW = "cardhall.errors.csrf_failure"
ASGI_APPLICATION = "cardhall.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            # Games that were written for the first release load this library by its old name.
            "libraries": {"remembering": "lobby.templatetags.memoize"},
        },
    }
]

DATABASES = {"default": backends.database(DATA)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = _errors.read(environment.url, "REDIS_URL", "redis", "rediss", "unix", fallback="")
CHANNEL_LAYERS = {"default": backends.channel_layer(REDIS_URL, SECRET_KEY)}

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
# The key's digest is in each name, so that two halls on one machine keep their cookies apart.
_cookie_prefix = f"cardhall_{backends.key_digest(SECRET_KEY)}"
SESSION_COOKIE_NAME = f"{_cookie_prefix}_session"
CSRF_COOKIE_NAME = f"{_cookie_prefix}_csrf"
LANGUAGE_COOKIE_NAME = f"{_cookie_prefix}_language"
MESSAGE_COOKIE_NAME = f"{_cookie_prefix}_messages"
LINK_COOKIE_NAME = f"{_cookie_prefix}_link"
MESSAGE_STORAGE = "accounts.cookies.MessageStorage"
# A guest's cookie is their only credential, so it lasts a year. Each visit to a table renews it.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
# A lockout needs both to match, because a family shares one address, and a stranger must not be
# able to lock a player out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "accounts.auth.attempted_username"
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        # A saved picture is a data: URL, because WeChat's long press saves no other kind.
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文"), ("zh-hant", "繁體中文")]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LOCALE_PATHS = [PACKAGE / "locale"]
FORMAT_MODULE_PATH = "cardhall.formats"
# Django overwrites TZ, so the system check needs it kept as it was written.
TZ_AS_WRITTEN = environment.text("TZ")
TIME_ZONE = environment.time_zone(TZ_AS_WRITTEN) or "UTC"

_fingerprint = environment.static_fingerprint(ASSETS / "static")
BUILD = _fingerprint + environment.static_fingerprint(ASSETS / "templates")
"""An open table reloads itself when its page has another build than this."""
STATIC_URL = f"/static/{_fingerprint}/"
STATIC_ROOT = DATA / "static" / _fingerprint
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "lobby.logs.Formatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # These loggers' warnings quote the path, which may be someone's private link.
        "django.request": {"level": "ERROR"},
        "django.security.csrf": {"level": "ERROR"},
    },
}
