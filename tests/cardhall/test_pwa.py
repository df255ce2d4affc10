import gzip
import json
import re
import struct

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils import translation

from games.registry import GAMES
from tests.support.party import client_of, guest
from tests.support.servers import ROOT


def on_disk(url):
    return finders.find(url.removeprefix(settings.STATIC_URL))


def test_the_manifest_names_icons_of_the_sizes_that_it_says(client):
    manifest = client.get("/manifest.webmanifest", headers={"accept-language": "zh-HK"}).json()
    assert (manifest["lang"], manifest["display"]) == ("zh-hant", "fullscreen")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        png = (ROOT / on_disk(icon["src"])).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_the_worker_keeps_the_rules_and_tutorials_and_nothing_personal(db, language):
    client = client_of(guest("Nobody Else"))
    worker = client.get(f"/worker/{language}.js")
    kept = json.loads(re.search("= (.*);", worker.text)[1])
    assert "no-cache" in worker["Cache-Control"]
    assert all(map(on_disk, kept["files"]))
    page = client.get(kept["page"]).text
    with translation.override(language):
        for game in GAMES.values():
            for title in (game.name, *(lesson.title for lesson in game.lessons)):
                assert translation.gettext(title) in page
    assert not re.search("Nobody Else|csrf", page)


def test_there_is_no_worker_for_an_unknown_language(client):
    assert client.get("/worker/xx.js").status_code == 404


def test_our_scripts_weigh_under_75_kb_as_they_are_served():
    scripts = list((ROOT / "static/js").rglob("*.js"))
    assert 0 < sum(len(gzip.compress(script.read_bytes())) for script in scripts) < 75_000


def test_every_style_sheet_is_linked_by_a_template():
    templates = "".join(path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.html"))
    sheets = {path.name for path in (ROOT / "static/css").iterdir()}
    assert {name for name in sheets if f"css/{name}" not in templates} == set()
