from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from accounts import views
from accounts.forms import SignInForm

sign_in = LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm)

urlpatterns = [
    path("sign-in/", sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("me/", views.profile, name="profile"),
    path("me/identity/", views.identity, name="identity"),
    path("me/ledger/", views.ledger, name="ledger"),
    path("me/password/", views.password, name="password"),
    path("me/link/", views.make_link, name="make_link"),
    path("move/<slug:token>/", views.use_link, name="use_link"),
    path("leaderboard/", views.leaderboard, name="leaderboard"),
]
