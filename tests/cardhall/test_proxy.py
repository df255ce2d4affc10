import re
from http.client import HTTPConnection

import pytest
from django.core.management import CommandError

from cardhall import proxy
from cardhall.management.commands import serve
from tests.support.nginx import Nginx
from tests.support.servers import ROOT, Hall


@pytest.mark.parametrize(
    ("header", "proxies", "address"),
    [
        ("192.0.2.1", 1, "192.0.2.1"),
        ("10.0.0.9, 192.0.2.1", 1, "192.0.2.1"),
        ("10.0.0.9, 192.0.2.1,198.51.100.7", 2, "192.0.2.1"),
        ("192.0.2.1", 2, "192.0.2.1"),
        ("192.0.2.1:5123", 1, "192.0.2.1"),
        ("[2001:DB8::1]:5123", 1, "2001:db8::1"),
        ("2001:db8::1", 1, "2001:db8::1"),
        ("unknown", 1, None),
        ("", 1, None),
    ],
)
def test_the_visitor_is_whom_the_outermost_proxy_saw(header, proxies, address):
    assert proxy.client_address(header, proxies) == address


def test_with_no_proxy_the_header_is_not_believed(client):
    answer = client.get("/favicon.ico", headers={"X-Forwarded-For": "192.0.2.1"})
    assert answer.wsgi_request.META["REMOTE_ADDR"] == "127.0.0.1"


def test_a_proxy_that_names_no_scheme_is_not_redirected_for_ever(client, settings):
    settings.PROXIES, settings.PUBLIC_URL = 1, "https://localhost"
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/manifest.webmanifest").status_code == 200
    plain = client.get("/manifest.webmanifest", headers={"X-Forwarded-Proto": "http"})
    assert plain.status_code == 301


@pytest.mark.parametrize(("text", "port"), [("", 8000), ("9000", 9000), (" ８０８０ ", 8080)])
def test_the_default_port_comes_from_the_environment(monkeypatch, text, port):
    monkeypatch.setenv("PORT", text)
    assert serve.default_port() == port


@pytest.mark.parametrize("text", ["http", "65536", "-1"])
def test_a_bad_port_is_named(monkeypatch, text):
    monkeypatch.setenv("PORT", text)
    with pytest.raises(CommandError, match=r"^PORT: "):
        serve.default_port()


def test_nginx_sends_plain_http_to_https_and_listens_on_ipv6(tmp_path):
    site = (ROOT / "deploy/nginx.conf").read_text()
    assert re.findall(r"listen \[::\]:(\d+)", site) == ["80", "443"]
    with Nginx(tmp_path).before(Hall(tmp_path)) as nginx:
        link = HTTPConnection("127.0.0.1", nginx.plain_port)
        link.request("GET", "/t/ABC234/", headers={"Host": "hall.example.org"})
        assert link.getresponse().getheader("Location") == "https://hall.example.org/t/ABC234/"
        link.close()
