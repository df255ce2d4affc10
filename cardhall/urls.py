from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView
from django.views.i18n import set_language

from cardhall import errors, passphrase, pwa, views
from lobby.views import privacy

admin.site.site_header = admin.site.site_title = _("Cardhall")

urlpatterns = [
    path("", include("lobby.urls")),
    path("", include("accounts.urls")),
    path("me/export/", privacy.export_data, name="export_data"),
    path("me/delete/", privacy.delete_account, name="delete_account"),
    path("door/", passphrase.passphrase_page, name="door"),
    path("language/", set_language, name="set_language"),
    path("healthz", views.health, name="health"),
    path("manifest.webmanifest", pwa.manifest, name="manifest"),
    path("worker/<slug:language>.js", pwa.service_worker, name="service_worker"),
    path("offline/<slug:language>/", pwa.offline, name="offline"),
    path("favicon.ico", RedirectView.as_view(url=f"{settings.STATIC_URL}icon.svg"), name="favicon"),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler500 = errors.server_error
