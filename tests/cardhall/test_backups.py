"""`backup` and `restore`, run as real commands beside real servers."""

import json
import re
import shutil
import stat
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import CommandError, call_command

from cardhall.stress.harness.services import Postgres
from tests.support.servers import Hall, need_postgres_and_redis


def refusal(done):
    assert (done.returncode, done.stdout) == (1, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def serve_on_port_from_environment(hall):
    return hall.spawn([*hall.command, "serve"], hall.env | {"PORT": str(hall.port)})


def round_trip(old, new):
    """Back up `old`, restore it into `new`, and return the backup's path."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar())).open
    old.run("seed", "--hands", "1", check=True)
    with old:
        token = re.search(r'middlewaretoken" value="(\w+)"', browser(old.url).read().decode())[1]
        form = {"csrfmiddlewaretoken": token, "nickname": "婆婆", "game": "hongkong"}
        table = browser(old.url, urlencode(form).encode())
        hand = re.findall(r'data-face="(\w+)"', table.read().decode())
        backup = old.run("backup", check=True).stdout.strip()

    new.run("restore", backup, check=True)
    serve_on_port_from_environment(new)
    try:
        assert "stop the hall" in refusal(new.run("restore", backup, "--overwrite"))
        page = browser(table.url.replace(old.url, new.url)).read().decode()
    finally:
        new.kill()
    assert re.findall(r'data-face="(\w+)"', page) == hand != []

    new.run("seed", "--hands", "2", check=True)
    assert "--overwrite" in refusal(new.run("restore", backup))
    kept = new.run("restore", backup, "--overwrite", check=True).stderr.split()[-1]
    assert new.run("replay", "--all", "--verify").stdout == "1 of 1 hands verified.\n"
    new.run("restore", kept, "--overwrite", check=True)
    assert new.run("replay", "--all", "--verify").stdout == "2 of 2 hands verified.\n"
    return backup


@pytest.mark.journey
def test_a_backup_made_while_serving_brings_a_guest_back_to_their_hand(tmp_path):
    new = Hall(tmp_path / "new")
    backup = round_trip(Hall(tmp_path / "old"), new)
    assert stat.S_IMODE(tmp_path.joinpath(backup).stat().st_mode) == 0o600

    (new.folder / "cardhall.sqlite3").write_bytes(b"damaged" * 1000)
    assert "--overwrite" in refusal(new.run("restore", backup))
    kept = new.run("restore", backup, "--overwrite", check=True).stderr.split()[-1]
    assert tmp_path.joinpath(kept, "cardhall.sqlite3").read_bytes().startswith(b"damaged")
    assert ("婆婆",) in new.sql("select nickname from accounts_player")


@pytest.mark.journey
def test_a_backup_of_postgresql_makes_the_same_round_trip(tmp_path):
    need_postgres_and_redis()
    with Postgres() as one, Postgres() as other:
        old = Hall(tmp_path / "old", DATABASE_URL=one.url)
        round_trip(old, Hall(tmp_path / "new", DATABASE_URL=other.url))


@pytest.mark.journey
def test_an_upgrade_backs_up_first_and_stops_if_it_cannot(tmp_path):
    hall, applied = Hall(tmp_path), "select count(*) from django_migrations"
    assert "no hall to back up" in refusal(hall.run("backup", "x.zip"))
    hall.run("migrate", "accounts", "0004", check=True)
    before = hall.sql(applied)
    (tmp_path / "backups").touch()
    assert "cannot use" in refusal(hall.run("tidy"))
    assert hall.sql(applied) == before

    (tmp_path / "backups").unlink()
    assert "backed up as" in hall.run("tidy", check=True).stderr
    assert hall.run("migrate", check=True).stderr == ""
    [backup] = (tmp_path / "backups").iterdir()
    hall.run("restore", backup, check=True)
    assert hall.sql(applied) == before


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        (None, "not a Cardhall backup"),
        ({"migrations": 7}, "not a Cardhall backup"),
        ({}, "not a Cardhall backup"),
        ({"database": "oracle"}, "the backup is of oracle"),
        ({"migrations": ["lobby.9999_future"]}, "from a later Cardhall"),
    ],
)
def test_a_file_that_cannot_be_restored_is_refused_with_the_reason(tmp_path, note, cause):
    path = tmp_path / "backup.zip"
    path.write_text("no zip")
    if note is not None:
        with ZipFile(path, "w") as file:
            file.writestr(
                "backup.json", json.dumps({"database": "sqlite", "migrations": []} | note)
            )
    with pytest.raises(CommandError, match=cause):
        call_command("restore", path, "--overwrite")


def test_a_backup_never_replaces_a_file(tmp_path):
    (path := tmp_path / "precious").write_text("mine")
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", path)
    assert path.read_text() == "mine"


@pytest.mark.parametrize(
    ("member", "size", "method", "cause"),
    [
        ("backup.json", 2**21, ZIP_DEFLATED, "the limit is 1 MB"),
        ("secret_key", 2**21, ZIP_DEFLATED, "the limit is 1 MB"),
        ("cardhall.sqlite3", 2**23, ZIP_DEFLATED, "the free space in the data folder is 4 MB"),
        ("backup.json", 10, ZIP_BZIP2, "deflate"),
    ],
)
def test_a_backup_is_measured_before_it_is_unpacked(
    tmp_path, monkeypatch, member, size, method, cause
):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=2**22))
    with ZipFile(path := tmp_path / "backup.zip", "w", method) as file:
        file.writestr(member, " " * size)
    with pytest.raises(CommandError, match=cause):
        call_command("restore", path, "--overwrite")
