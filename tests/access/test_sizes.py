"""Oversized input is refused before any work is done on it, and long valid input is accepted."""

import json
import unicodedata

import pytest

from accounts.models import Player
from games.core.text import Refused
from lobby.live import messages
from lobby.table import parsing
from tests.support.party import client_of, guest

COMBINING_MARKS = "a" + "\u0301\u0316" * 3000


@pytest.fixture(autouse=True)
def _nothing_long_is_normalised(monkeypatch):
    normalize, sizes = unicodedata.normalize, [0]

    def measured(form, text):
        sizes.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    yield
    assert max(sizes) < len(COMBINING_MARKS)


@pytest.mark.parametrize(
    ("address", "field", "said"),
    [
        ("/", "nickname", "A nickname is at most 20"),
        ("/me/", "nickname", "A nickname is at most 20"),
        ("/rooms/new/guandan/", "name", "name is at most 40"),
        ("/me/password/", "username", "A user name is at most 40"),
        ("/sign-in/", "username", "is wrong"),
        ("/admin/login/", "username", "errornote"),
    ],
)
def test_a_field_is_measured_raw(db, address, field, said):
    assert said in client_of(guest()).post(address, {field: COMBINING_MARKS, "password": "x"}).text


def test_a_passphrase_is_measured_raw(db, client, settings):
    settings.PASSPHRASE = "four winds"
    assert (
        "That is not the passphrase." in client.post("/door/", {"passphrase": COMBINING_MARKS}).text
    )


def test_what_is_typed_at_a_table_is_measured_raw():
    with pytest.raises(Refused):
        parsing.chat_line(COMBINING_MARKS)
    with pytest.raises(Refused):
        messages.parse(json.dumps({"sheet": "tally", "score": COMBINING_MARKS}, ensure_ascii=False))


def test_the_longest_spelling_of_a_valid_name_is_taken(db, client):
    name = "ᾂ" * 20
    typed = " " * 5000 + unicodedata.normalize("NFD", name)
    client.post("/", {"nickname": typed, "game": "guandan"})
    assert Player.objects.get().nickname == name


def test_under_any_server_a_large_body_gets_413_in_the_visitors_language(client):
    answer = client.post("/", {"nickname": "x" * 300_000}, headers={"Accept-Language": "zh-CN"})
    assert (answer.status_code, "最多接收 256 KB" in answer.text) == (413, True)
