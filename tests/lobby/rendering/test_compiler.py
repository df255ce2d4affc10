"""A compiled template gives the HTML that Django gives, but for its indentation."""

from datetime import date
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from django.template import Engine
from django.utils import translation
from django.utils.safestring import mark_safe

from games.core.text import Text
from games.registry import GAMES
from lobby.rendering import fragments, templates
from lobby.rendering.compiler import UnsupportedTag, compile_template, compiled, runtime
from lobby.table import dealing, timers
from lobby.table.snapshot import freeze
from lobby.table.social import chat, spectators
from lobby.table.store import loader
from tests.support.party import guest
from tests.support.playouts import any_move

MARKUP = "<i>&'\"%s"
VALUES = {
    "text": MARKUP,
    "safe": mark_safe("<b>"),
    "rows": [(1, MARKUP), (2, None)],
    "table": {"items": "a key", 3: "three", "day": date(2026, 1, 2)},
    "thing": SimpleNamespace(name=lambda: MARKUP, none=None, share=0.5),
    "nothing": None,
    "other": "other.html",
    "phrase": Text("%(list)s", list=[1]),
}


@pytest.fixture
def sources(settings):
    sources = {
        "other.html": "[{{ text }}{{ extra }}{{ forloop.counter }}]",
        "assigns.html": "{% load hall %}{% icon 'up' as text %}{{ text }}",
        "indented.html": "a\n    b",
    }
    loaders = [("django.template.loaders.locmem.Loader", sources)]
    settings.TEMPLATES = [
        {"BACKEND": settings.TEMPLATES[0]["BACKEND"], "OPTIONS": {"loaders": loaders}}
    ]
    compiled.cache_clear()
    yield sources
    compiled.cache_clear()


def lines(html):
    return [line.strip() for line in html.splitlines() if line.strip()]


def by_django(name, scope):
    return Engine.get_default().get_template(name).render(runtime.make_context(scope))


@pytest.mark.parametrize(
    "source",
    [
        "{{ text }}{{ safe }}{{ nothing }}{{ absent }}{{ absent.more }}{{ 7 }}{{ '<' }}{{ True }}",
        "{{ thing.name }}{{ thing.none.more }}{{ thing.share }}{{ rows.0.1 }}{{ rows.9 }}",
        "{{ table.items }}{{ table.3 }}{{ table.4 }}{{ table.day }}{{ text.upper }}",
        "{{ text|capfirst }}{{ safe|capfirst }}{{ rows.0|join:'<' }}{{ nothing|default:text }}",
        "{% if absent is None and not nothing %}a{% endif %}"
        "{% if absent > 1 %}b{% else %}c{% endif %}",
        "{% if 1 in nothing %}a{% elif 1 not in nothing %}b"
        "{% elif 3 in table or absent %}c{% endif %}",
        "{% for n, text in rows %}{{ n }}{{ text }}{{ forloop.first }}{{ forloop.last }}"
        "{{ forloop.revcounter }}{{ forloop.revcounter0 }}{% endfor %}{{ text }}{{ n }}",
        "{% for row in rows %}{% for x in row %}"
        "{{ forloop.parentloop.counter0 }}{% endfor %}{% endfor %}",
        "{% for x in absent %}a{% empty %}b{% endfor %}"
        "{% for x in table.values %}{{ x }}{% endfor %}",
        "{% with text=safe extra=text %}{{ text }}{{ extra }}{% endwith %}{{ text }}{{ extra }}",
        "{% for row in rows %}{% include other with extra=row.1 %}{% endfor %}",
        "{% include other only %}",
        "{% for row in rows %}{% include 'other.html' with extra=_('Pause') %}{% endfor %}",
        "{% translate 'Pause' %}{% translate 'Pass' context 'cards' %}{% translate '5%' %}",
        "{% blocktranslate with name=text %}{{ name }} is playing{% endblocktranslate %}"
        "{% blocktranslate %}{{ text }}: 5% {{ absent }}{% endblocktranslate %}",
        "{% for row in rows %}{% cycle 'a' 'b' %}{% endfor %}{% translate text %}",
        "{{ rows|yesno }}{{ table|yesno:'a,b' }}{{ rows|capfirst|length }}{{ phrase|say }}",
        "{% spaceless %} <p> {{ safe }} </p> {{ text }} {% endspaceless %}",
        "{% icon 'up' as text %}{% for row in rows %}{{ extra }}{% icon 'on' as extra %}"
        "{% endfor %}{{ text }}{{ extra }}",
        "{% include 'assigns.html' %}{{ text }}",
        "<pre class='hand'>\n    a\n\n  {% if text %}b\n      c{% endif %}</pre>",
        "<TEXTAREA>\n    {% include 'indented.html' %}</TEXTAREA>",
        "{% url 'table' 'ABC' %}{% icon 'up' %}{% avatar 'fox' %}",
    ],
)
def test_each_kind_of_tag_and_value(sources, source):
    sources["test.html"] = "{% load hall i18n %}" + source
    for language in ("en", "zh-hans"):
        with translation.override(language):
            html = compiled("test.html", language)(dict(VALUES))
            assert html == by_django("test.html", VALUES)
            assert MARKUP not in html


def test_indentation_is_dropped_where_it_has_no_meaning(sources):
    sources["test.html"] = "<p>\n    {% include 'indented.html' %}\n  </p>"

    assert compiled("test.html", "en")({}) == "<p>\na\nb\n</p>"


def test_a_cached_filter_sees_a_change_to_a_hashable_value(sources):
    class Pile(list):
        __hash__ = object.__hash__

    sources["test.html"], pile = "{{ pile|yesno:'some,none' }}", Pile()
    render = compiled("test.html", "en")
    assert render({"pile": pile}) == "none"

    pile.append("5m")

    assert render({"pile": pile}) == "some"


def test_only_the_mahjong_exercises_fall_back_to_django(settings):
    """A fallback is several times slower, so nothing that a table pushes may be one."""
    root = Path(settings.TEMPLATES[0]["DIRS"][0])
    paths = [*root.glob("table/**/*.html"), *root.glob("games/**/*.html")]
    names = {path.relative_to(root).as_posix() for path in paths}
    names |= {"lobby/picks.html", "lobby/room_card.html"}
    # Views render these pages with Django, so they never reach the compiler.
    names -= {"table/page.html", "table/results.html", "table/sheets.html"}
    names -= {"table/menu.html", "table/rules_form.html"}

    fallbacks = set()
    for name in names:
        try:
            compile_template(Engine.get_default().get_template(name), "en")
        except UnsupportedTag:
            fallbacks.add(name)

    assert fallbacks == {"games/mahjong/exercise.html", "games/taojiang/exercise.html"}


@pytest.mark.parametrize("game_id", GAMES)
def test_every_fragment_through_a_hand(party, monkeypatch, game_id):
    game, rng, compared = GAMES[game_id], Random(game_id), set()

    def both(name, language):
        def render(scope):
            html = compiled(name, language)(scope)
            assert lines(html) == lines(by_django(name, scope)), name
            compared.add(name)
            return html

        return render

    def look(snapshot):
        for player in [*people.players.values(), watcher]:
            viewer = snapshot, player.pk, rng.choice(["en", "zh-hans", "zh-hant"])
            fragments.render(*viewer)
            fragments.people(*viewer)
            fragments.chat(*viewer, snapshot.public.chat)

    monkeypatch.setattr(dealing, "SystemRandom", lambda: rng)
    monkeypatch.setattr(templates, "compiled", both)
    monkeypatch.setattr(templates, "_template", templates._template.__wrapped__)
    people, watcher = party((0, 2), game=game_id, start=False), guest(MARKUP)
    people.connect(watcher)
    people.do(watcher, spectators.watch_seat, 0)
    people.do(watcher, chat.say, MARKUP)
    look(people.snapshot)
    people.do(0, dealing.start, 0)
    table = loader.load(people.room.pk, people.snapshot.version)
    while not game.result(table.state):
        if rng.random() < 0.08:
            timers.store_deadlines(table)
            look(freeze(table))
        table.apply(*any_move(game, table.state, rng))
    people.finish()
    look(people.snapshot)
    assert {"table/hand.html", "table/chat.html"} < compared
    assert any(name.endswith(("/result.html", "/settlement.html")) for name in compared)
