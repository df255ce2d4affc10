"""The real server, from a checkout and from a wheel."""

import os
import re
import signal
import stat
import subprocess
import sys
import zipfile
from types import SimpleNamespace
from urllib.request import Request

import pytest

from cardhall.management.commands import serve
from tests.cardhall.http_client import fetch, status
from tests.support.servers import ROOT, Hall, Redis


@pytest.mark.journey
def test_a_wheel_serves_its_templates_static_files_and_translations(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    start = "import cardhall.cli as cli; assert 'site' in cli.__file__; cli.main()"
    command = (sys.executable, "-c", start)
    with Hall(tmp_path / "data", command, PYTHONPATH=str(tmp_path / "site")) as hall:
        page = fetch(Request(hall.url, headers={"Accept-Language": "zh-CN"})).read().decode()
        assert "马上开打" in page
        assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', page)
        assert len(assets) > 5
        assert {status(hall.url + asset) for asset in assets} == {200}


@pytest.mark.journey
def test_a_new_hall_makes_a_private_key_and_no_account(tmp_path):
    other = Hall(tmp_path / "two")
    other.run("check", check=True)
    with Hall(tmp_path / "one") as hall:
        key = hall.folder / "secret_key"
        made = key.read_text()
        assert len(made) >= 50
        assert made != (other.folder / "secret_key").read_text()
        assert stat.S_IMODE(key.stat().st_mode) == 0o600
        assert hall.sql("select * from accounts_player") == []
        assert status(f"{hall.url}/healthz") == 200
        assert status(Request(hall.url, headers={"Host": "other.example"})) == 400

        taken = hall.run("serve", "--port", str(hall.port), timeout=60)
        assert (taken.returncode, taken.stdout) == (1, "")
        assert "Choose another port" in taken.stderr
        assert key.read_text() == made
        hall.process.send_signal(signal.SIGTERM)
        assert hall.process.wait(timeout=30) == 0


@pytest.mark.journey
def test_an_admin_can_be_made_before_the_first_start(tmp_path):
    hall = Hall(tmp_path, DJANGO_SUPERUSER_PASSWORD="four winds 8")
    hall.run("createsuperuser", "--noinput", "--username", "Boss", check=True)
    assert hall.sql("select username, nickname from accounts_player") == [("boss", "Boss")]


def test_judge_needs_no_data_folder(tmp_path):
    ask = '{"game": "hongkong", "ask": "settle", "dealer": 3, "round_wind": "4z", "kongs": null}'
    answered = Hall(tmp_path, CARDHALL_DATA=f"{os.devnull}/x").run("judge", input=ask, check=True)
    assert '"next_dealer": 0, "next_round_wind": "1z"' in answered.stdout


@pytest.mark.journey
def test_health_follows_redis(tmp_path):
    with Redis(tmp_path / "redis") as redis, Hall(tmp_path / "hall", REDIS_URL=redis.url) as hall:
        assert status(f"{hall.url}/healthz") == 200
        redis.kill()
        assert status(f"{hall.url}/healthz") == 503


@pytest.mark.parametrize(
    ("name", "value"),
    [("CARDHALL_PACE", "fast"), ("REDIS_URL", "localhost"), ("CARDHALL_DATA", f"{os.devnull}/x")],
)
def test_a_bad_setting_is_named_without_a_traceback(tmp_path, name, value):
    failed = Hall(tmp_path, **{name: value}).run("serve", timeout=60)
    assert failed.returncode == 1
    assert failed.stderr.startswith(f"cardhall: {name}")


def test_lan_prints_the_home_address_with_its_code_and_uses_it_in_links(
    monkeypatch, settings, capsys
):
    ips = ["127.0.0.1", "172.17.0.1", ("::1", 0, 0), "169.254.0.9", "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr(serve.ifaddr, "get_adapters", lambda: [adapter])
    assert serve.lan_addresses() == ["192.168.1.20", "172.17.0.1"]
    settings.PUBLIC_URL = ""
    serve.Command().print_lan_urls(["http://192.168.1.20:8000"])
    printed = capsys.readouterr().out
    assert printed.startswith("On this network: http://192.168.1.20:8000/")
    assert "█" in printed
    assert settings.PUBLIC_URL == "http://192.168.1.20:8000"
