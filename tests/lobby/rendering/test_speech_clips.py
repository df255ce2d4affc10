"""The Mandarin clips cover everything that a game can say."""

import json
from random import Random

import pytest

from games.core.selfplay import next_move
from games.registry import GAMES
from lobby.rendering import sounds
from tests.support.servers import ROOT
from tools.speech.phrases import mandarin_phrases

SPEECH = ROOT / "static/speech"
INDEX = json.loads((SPEECH / "index.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_phrase_has_clips(game):
    assert mandarin_phrases(game) - INDEX["phrases"].keys() == set()


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.traits.levels])
def test_whatever_is_said_in_real_hands_has_clips(game):
    said, bot = set(), game.bot("intermediate")
    for seed in range(2):
        state, _ = game.start(game.deal(game.rules(), game.traits.seats, None, Random(seed)))
        while not game.result(state):
            events = game.apply(state, *next_move(game, state, lambda _, view: bot.choose(view)))
            cues = [sounds.cue(game, game.view(state, None), event) for event in events]
            said |= {dict(cue.spoken)["mandarin"] for cue in cues if cue.spoken}
    assert len(said) > 10
    assert said - INDEX["phrases"].keys() == set()


def test_each_voice_has_every_clip_and_they_weigh_under_1_5_mb():
    wanted = {f"{name}.mp3" for names in INDEX["phrases"].values() for name in names}
    for voice in INDEX["voices"]:
        assert {clip.name for clip in (SPEECH / voice).iterdir()} == wanted
    assert sum(file.stat().st_size for file in SPEECH.rglob("*.*")) < 1_500_000
