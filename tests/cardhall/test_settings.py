"""A setting works however people usually write it, or is refused in one line."""

import json
import os
import re
import sys
from argparse import ArgumentTypeError
from types import SimpleNamespace

import pytest
from django.core import checks
from django.http.request import validate_host

from accounts.links import shared_link
from cardhall import environment
from cardhall.management.commands import serve
from tests.support.servers import Hall

SHOW = "import json; from cardhall import settings as s; print(json.dumps([%s]))"


def loaded(tmp_path, names, **env):
    hall = Hall(tmp_path, (sys.executable, "-c", SHOW % names), **env)
    hall.env["PYTHONPATH"] = os.pathsep.join(sys.path)
    return json.loads(hall.run(check=True).stdout)


def test_every_usual_way_to_write_a_host_works(tmp_path):
    written = {
        "a.example:8000": "a.example",
        "https://B.Example/": "b.example",
        "*.c.example": "hall.c.example",
        "https://*.d.example:8443": "hall.d.example",
        "e.example.": "e.example",
        "牌馆.example": "牌馆.example".encode("idna").decode(),
        "ｆ．ｅｘａｍｐｌｅ": "f.example",
        "192.168.1.20:8000": "192.168.1.20",
        "FD00:0::7": "[fd00::7]",
        "[fd00::8]:8000": "[fd00::8]",
    }
    names = "s.ALLOWED_HOSTS, s.CSRF_TRUSTED_ORIGINS"
    allowed, origins = loaded(tmp_path, names, CARDHALL_HOSTS=",".join(written))
    assert [host for host in written.values() if not validate_host(host, allowed)] == []
    assert not validate_host("other.example", allowed)
    assert "https://b.example" in origins


@pytest.mark.parametrize(
    "text",
    ["a.cn b.cn", "a.cn; b.cn,", "a.cn，b.cn", '"a.cn, b.cn"', "['a.cn', 'b.cn']", "[a.cn,b.cn]"],
)
def test_hosts_may_be_listed_in_any_usual_way(monkeypatch, text):
    monkeypatch.setenv("CARDHALL_HOSTS", text)
    assert [address.host for address in environment.hosts()] == ["a.cn", "b.cn"]
    assert checks.run_checks(tags=["cardhall"]) == []


def test_the_public_url_becomes_the_origin_that_a_browser_sends(tmp_path):
    names = "s.PUBLIC_URL, s.CSRF_TRUSTED_ORIGINS"
    found = loaded(tmp_path, names, CARDHALL_URL='"HTTPS://Hall.Example.org:443/"')
    assert found == ["https://hall.example.org", ["https://hall.example.org"]]


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("CARDHALL_HOSTS", "ok.example,192.168.1.0/24", "list each address"),
        ("CARDHALL_HOSTS", "192.168.1.*", "such as hall.example.org"),
        ("CARDHALL_HOSTS", "hall.example:http", "such as hall.example.org"),
        ("CARDHALL_URL", "https://example.org/hall", "write https://example.org,"),
        ("CARDHALL_URL", "hall.example.org", "as in https://hall.example.org"),
        ("CARDHALL_URL", "https://*.example.org", "the one address"),
    ],
)
def test_an_address_that_cannot_work_fails_a_system_check(monkeypatch, name, value, advice):
    monkeypatch.setenv(name, value)
    [error] = checks.run_checks(tags=["cardhall"])
    assert error.msg.startswith(name)
    assert advice in error.msg


@pytest.mark.parametrize(
    ("name", "value"), [("CARDHALL_URL", "https://example.org/hall"), ("TZ", "UTC+8")]
)
def test_serve_stops_at_a_failed_check_with_one_line(tmp_path, name, value):
    failed = Hall(tmp_path, **{name: value}).run("serve", "--port", "0", timeout=30)
    [line] = failed.stderr.splitlines()
    assert (failed.returncode, line.startswith(f"cardhall: {name}")) == (1, True)


BAD_VALUES = {
    "CARDHALL_GUESTS_PER_HOUR": "-1",
    "CARDHALL_IDLE_DAYS": "a month",
    "CARDHALL_PACE": "fast",
    "CARDHALL_PROXIES": "nginx",
    "CARDHALL_STUN": "stun.example",
    "CARDHALL_TURN": "turn:turn.example",
    "REDIS_URL": "localhost",
}


def test_check_reports_every_bad_value_and_no_other_command_runs_with_one(tmp_path):
    hall = Hall(tmp_path, **BAD_VALUES)
    checked, refused = hall.run("check"), hall.run("tidy")
    assert (checked.returncode, refused.returncode) == (1, 1)
    assert sorted(re.findall(r"\(cardhall.E005\) (\w+)", checked.stderr)) == list(BAD_VALUES)
    assert sorted(line.split()[1] for line in refused.stderr.splitlines()) == list(BAD_VALUES)
    assert not (tmp_path / "cardhall.sqlite3").exists()


def test_a_data_folder_that_cannot_be_written_fails_a_system_check(settings, tmp_path):
    # Permissions do not bind root, so a missing folder stands in for a read-only one.
    settings.DATA = tmp_path / "missing"
    [error] = checks.run_checks(tags=["cardhall"])
    assert error.msg.startswith(f"CARDHALL_DATA: cannot write to {settings.DATA}")


def test_the_key_needs_no_hard_link(monkeypatch, tmp_path):
    monkeypatch.delattr(os, "link")
    assert environment.secret_key(tmp_path) == environment.secret_key(tmp_path) != ""


@pytest.mark.parametrize(
    ("written", "zone"),
    [
        ("Asia/Hong_Kong", "Asia/Hong_Kong"),
        (":asia/hong kong", "Asia/Hong_Kong"),
        ("CST-8", "Etc/GMT-8"),
        ("", "UTC"),
    ],
)
def test_tz_sets_the_time_zone(tmp_path, written, zone):
    assert loaded(tmp_path, "s.TIME_ZONE", TZ=written) == [zone]


@pytest.mark.parametrize(
    ("text", "address"),
    [("::", "::"), ("[::1]", "::1"), ("localhost", "127.0.0.1"), ("0.0.0.0", "0.0.0.0")],
)
def test_host_takes_either_family_or_a_name(text, address):
    parser = serve.Command().create_parser("", "serve")
    assert str(parser.parse_args(["--host", text]).host) == address


def test_host_with_a_port_says_where_the_port_goes():
    with pytest.raises(ArgumentTypeError, match="--port"):
        serve.listening_address("0.0.0.0:8000")


@pytest.mark.parametrize("home", ["192.168.1.20", "10.0.0.7", "172.20.10.2"])
def test_the_home_network_comes_before_virtual_adapters_and_vpns(monkeypatch, home):
    found = [("eth1", "192.168.56.1"), ("eth2", "192.168.122.1"), ("eth3", "100.64.0.5")]
    found += [("tun0", "10.8.0.6"), ("VMware Network Adapter", "192.168.80.9"), ("en0", home)]
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found]
    monkeypatch.setattr(serve.ifaddr, "get_adapters", lambda: adapters)
    assert (serve.lan_addresses()[0], len(serve.lan_addresses())) == (home, len(found))


@pytest.mark.parametrize(
    ("chosen", "came_by", "link"),
    [
        ("", "10.0.0.7:8000", "http://10.0.0.7:8000/t/"),
        ("", "localhost:8000", "http://192.168.1.20:8000/t/"),
        ("", "[::1]:8000", "http://192.168.1.20:8000/t/"),
        ("https://hall.example", "10.0.0.7:8000", "https://hall.example/t/"),
    ],
)
def test_an_invite_uses_the_address_by_which_its_sender_came(settings, rf, chosen, came_by, link):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = chosen, ["*"]
    serve.Command().print_lan_urls(["http://192.168.1.20:8000", "http://10.0.0.7:8000"])
    assert shared_link(rf.get("/", headers={"Host": came_by}), "/t/").url == link
