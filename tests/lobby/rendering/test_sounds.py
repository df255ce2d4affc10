import re
from random import Random

import pytest

from games.core.moves import Event
from games.guandan.game import Guandan
from games.registry import GAMES
from lobby.rendering import sounds
from lobby.table.social.chat import EMOTES
from tests.support import guandan_deals
from tests.support.playouts import any_move
from tests.support.servers import ROOT

EFFECTS = re.findall(r"^  (\w+): effect\(", (ROOT / "static/js/sound/effects.js").read_text(), re.M)


def spoken(game, event, view=None):
    return [words for _, words in sounds.cue(game, view, event).spoken]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_sound_exists_and_all_that_is_spoken_is_chinese(game):
    assert {phrase.sound for phrase in game.phrases.values()} - {""} <= set(EFFECTS)
    rng = Random(0)
    state, events = game.start(game.deal(game.rules(), game.traits.seats, None, rng))
    while not (result := game.result(state)):
        events += game.apply(state, *any_move(game, state, rng))
    assert game.fanfare(result.to_json()) in ("", "level_up")
    assert game.fanfare(result.to_json() | {"match_over": True}) == "match_won"
    events += [Event(kind, 0, game.faces[:1]) for kind in game.phrases]
    said = [words for event in events for words in spoken(game, event, game.view(state, None))]
    assert said
    assert [words for words in said if re.search("[a-z%]", words)] == []


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (Event("discard", 1, ("5s",)), ["五条", "五索"]),
        (Event("chow", 1, ("3m", "4m", "5m")), ["吃！", "上！"]),
        (Event("win_self_draw", 1, ("5s",)), ["自摸！", "自摸！"]),
        (Event("draw", 1), []),
    ],
)
def test_each_voice_has_its_own_words(event, said):
    assert spoken(GAMES["hongkong"], event) == said


@pytest.mark.parametrize(("cards", "said"), [("2H 9S", "对9"), ("KH 2H", "对K"), ("2H 2H", "对2")])
def test_a_pair_with_a_wild_is_called_by_its_other_card(cards, said):
    game = Guandan()
    state, _ = game.start(
        game.deal(game.rules(), range(4), None, Random(0)) | guandan_deals.deal({})
    )
    event = Event("pair", 0, tuple(cards.split()))
    assert spoken(game, event, game.view(state, None))[0] == said


def test_every_emote_is_drawn():
    drawn = re.findall(r'<symbol id="(\w+)"', (ROOT / "static/emotes.svg").read_text())
    assert drawn == list(EMOTES)
