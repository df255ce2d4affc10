import re
from random import Random

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse

from games.registry import GAMES
from lobby.rendering import fragments, templates
from lobby.table import dealing, timers
from lobby.table.snapshot import freeze
from lobby.table.store import loader
from tests.support.party import client_of, guest, words
from tests.support.playouts import any_move, reshuffled


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game_id", GAMES)
def test_a_page_does_not_change_when_what_it_hides_is_reshuffled(party, monkeypatch, game_id, seed):
    game, rng, compared = GAMES[game_id], Random(seed), 0
    monkeypatch.setattr(dealing, "SystemRandom", lambda: rng)
    people = party(range(max(game.sizes(game.rules()))), game=game_id)
    viewers = {**people.players, None: guest("Watcher")}
    table = loader.load(people.room.pk, people.snapshot.version)
    while not game.result(state := table.state):
        # Every claim window is compared, because that is when a page could reveal who may claim.
        is_window = game.waiting(state).timer and game.waiting(state).prompts
        if rng.random() < 0.04 or (is_window and not game.view(state, None).dealing):
            timers.store_deadlines(table)
            real = freeze(table)
            for seat, player in viewers.items():
                table.state = reshuffled(game, state, seat, rng)
                other = fragments.render(freeze(table), player.pk, "en")
                assert other == fragments.render(real, player.pk, "en")
                compared += 1
            table.state = state
        table.apply(*any_move(game, state, rng))
    assert compared


@pytest.mark.parametrize("game_id", GAMES)
def test_each_fragment_is_one_root_with_its_id_and_no_inline_style(party, monkeypatch, game_id):
    monkeypatch.setattr(dealing, "SystemRandom", lambda: Random(1))
    table = party((0, 2), game=game_id, start=False)
    pages = [table.page(0)]
    table.do(0, dealing.start, 0)
    pages.append(table.page(0))
    table.finish()
    for page in [*pages, table.page(0), table.page(guest())]:
        for name, html in page.items():
            assert re.match(rf'<(\w+) id="{name}" hx-swap-oob="morph".*</\1>\Z', html, re.S)
            assert "style=" not in html
            assert set(table.game.faces).isdisjoint(re.findall(r"\w+", words(html)))
    # The same hand is reused, since playing one takes most of this test's time.
    client, replay = client_of(table.players[0]), table.hand.get_absolute_url()
    assert ['id="ending"' in client.get(f"{replay}?step={n}").text for n in (0, 2, 999)] == [
        False,
        False,
        True,
    ]
    assert table.hand.key in client.get(reverse("profile")).text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_piece_has_its_own_name_and_no_image_is_missing(game):
    assert len({str(game.piece_name(face)) for face in game.faces}) == len(game.faces)
    for image in re.findall(r'src="/static/\w+/(.*?)"', templates.pieces(game, game.faces)):
        assert finders.find(image)


def test_public_fragments_are_rendered_once_for_each_language(party):
    table = party((0, 1))
    assert table.page(0)["seats"] is table.page(1)["seats"]
    assert "电脑阿猫" in table.page(1, "zh-hans")["seats"]


@pytest.mark.parametrize(
    ("nicknames", "shown"),
    [
        (["Ming", "Ming", "Lan", ""], ["①Ming", "②Ming", "Lan", "Bot Bear"]),
        (["Bot Fox", "", "A B", "A  B"], ["①Bot Fox", "②Bot Fox", "③A B", "④A  B"]),
        (["M", "M", "①M", ""], ["①①M", "②M", "③①M", "Bot Bear"]),
    ],
)
def test_the_table_tells_like_names_apart(nicknames, shown):
    names = templates.seat_names(GAMES["hongkong"], dict(enumerate(nicknames)))
    assert list(names.values()) == shown
