"""A release's database migrates with nothing lost. docs/developers/releases.md has the dumps."""

import json
import re
from urllib.request import Request
from zipfile import ZipFile

import pytest

from cardhall.stress.harness.services import Postgres
from tests.cardhall.http_client import fetch
from tests.support.servers import ROOT, Hall, need_postgres_and_redis

DUMPS = ROOT / "tests/releases"
KEY = "the key of the first release's dump"
COOKIE = "sessionid=" + "release1guest".ljust(32, "0")


def assert_nothing_is_lost(hall):
    with hall:
        table = fetch(Request(f"{hall.url}/rejoin/", headers={"Cookie": COOKIE})).read().decode()
        ledger = (
            fetch(Request(f"{hall.url}/me/ledger/", headers={"Cookie": COOKIE})).read().decode()
        )
    assert len(re.findall(r'data-face="(\w+)"', table)) in (13, 14)
    assert re.findall(r"[−-](32|5)<", ledger) == ["5", "32"]
    assert hall.run("replay", "--all", "--verify").stdout == "5 of 5 hands verified.\n"


def test_the_first_release_opens_on_sqlite(tmp_path):
    hall = Hall(tmp_path, CARDHALL_SECRET_KEY=KEY)
    with hall.database() as database:
        database.executescript((DUMPS / "1-sqlite.sql").read_text(encoding="utf-8"))
    assert_nothing_is_lost(hall)
    assert hall.sql("select text from lobby_line where kind = 'text'") == [("好牌",)]


@pytest.mark.journey
def test_the_first_release_opens_on_postgresql_even_if_pg_dump_17_backed_it_up(tmp_path):
    need_postgres_and_redis()
    dump = (DUMPS / "1-postgresql.sql").read_text(encoding="utf-8")
    with ZipFile(backup := tmp_path / "backup.zip", "w") as file:
        newer = dump.replace("SET client_enc", "SET transaction_timeout = 0;\nSET client_enc", 1)
        assert newer != dump
        file.writestr("cardhall.sql", newer)
        file.writestr("secret_key", KEY)
        file.writestr("backup.json", json.dumps({"database": "postgresql", "migrations": []}))
    with Postgres() as postgres:
        hall = Hall(tmp_path / "hall", DATABASE_URL=postgres.url)
        hall.run("restore", backup, check=True)
        assert_nothing_is_lost(hall)
