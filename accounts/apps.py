from axes.apps import AppConfig as AxesConfig
from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    default = True
    name = "accounts"
    verbose_name = _("Accounts")


class SignInLimitsConfig(AxesConfig):
    default = False
    verbose_name = _("Failed sign-ins")
