import re

import pytest

from tests.support.party import client_of, guest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("language", ["zh-hans", "zh-hant"])
def test_too_short_a_password_is_refused_in_chinese(language):
    form = {"username": "lan", "new_password1": "x7", "new_password2": "x7"}
    page = client_of(guest()).post("/me/password/", form, headers={"Accept-Language": language})
    [error] = re.findall(r'class="error"[^>]*>([^<]+)', page.text)
    assert "8" in error
    assert not re.search("[a-z]", error)


def test_switching_language_on_the_device_links_page_shows_the_same_link():
    client = client_of(guest())
    page = client.post("/me/link/").text
    link = re.search(r"/move/[\w-]+/", page)[0]
    form = {"language": "zh-hans", "next": re.search(r'name="next" value="(.*?)"', page)[1]}
    again = client.post("/language/", form, follow=True)
    assert (again.status_code, link in again.text, "zh-hans" in again.text) == (200, True, True)

    client.force_login(guest(), "django.contrib.auth.backends.ModelBackend")
    assert link not in client.get("/me/link/").text
