"""The master's fast rules agree with the engine's."""

from random import Random
from statistics import fmean

import numpy as np
import pytest

from games.core.selfplay import next_move
from games.mahjong.shapes import melded
from games.mahjong.tiles import INDEX, SUITED, count
from games.taojiang import payments, scoring
from games.taojiang.bots.expert.suit_table import lacking_table
from games.taojiang.bots.master.bitboards import ALL
from games.taojiang.bots.master.clues import Clues, Opponent
from games.taojiang.bots.master.distances import distances_of
from games.taojiang.bots.master.encoding import bitboard, hand_of, setting_of
from games.taojiang.bots.master.fan import Way, fan_of
from games.taojiang.bots.master.forecast import POINTS_PER_FAN
from games.taojiang.bots.master.hands import FREE
from games.taojiang.bots.master.lines import Lines
from games.taojiang.bots.master.lookahead import value_moves
from games.taojiang.bots.master.moves import Source, Verb, empty_moves
from games.taojiang.bots.master.networks import trained
from games.taojiang.bots.master.opponents import Outlook
from games.taojiang.bots.plans import plans
from games.taojiang.rules import Rules
from games.taojiang.scoring import By
from games.taojiang.state import Phase
from tests.games.taojiang.positions import GAME
from tests.games.taojiang.random_hands import near_win
from tests.support.playouts import random_rules

pytestmark = pytest.mark.journey


def short_hands(number):
    rng = Random(0)
    for kings in range(number):
        tiles, setting = near_win(rng, kings % 5)
        yield tiles[:-1], tiles[-1], setting


def listed(tiles, setting):
    """Return each move that compiled code lists for the hand, as its names and its points."""
    unseen = 4 - np.array(count([*tiles, *melded(setting.melds)])[: len(SUITED)])
    clues = Clues([Opponent((), (), FREE)] * 3, unseen, 40, setting_of(setting))
    moves, outlook = empty_moves(), Outlook.now(clues, trained())
    number = len(value_moves(moves, hand_of(tiles, setting), unseen, (ALL,) * 3, outlook).worth)
    return unseen, list(zip(moves.names[:number].tolist(), moves.points[:number], strict=True))


def mean_points(rules, by, fan):
    payer = None if by.is_own else 1
    return fmean(payments.for_win(rules, by, fan, 0, payer, bird)[0] for bird in SUITED)


def test_each_win_is_listed_for_what_the_table_pays_over_all_birds():
    wins = 0
    for tiles, _, setting in short_hands(100):
        unseen, moves = listed(tiles, setting)
        found = {(s, tile): points for (s, tile, _, verb, _), points in moves if verb == Verb.WIN}
        expected = {
            (source, INDEX[tile]): mean_points(setting.rules, by, score.fan)
            for source, by in ((Source.DRAW, By.DRAW), (Source.DISCARD, By.DISCARD))
            for tile in SUITED
            if unseen[INDEX[tile]] and (score := scoring.score(tiles, tile, by, setting))
        }
        assert found == pytest.approx(expected), (tiles, setting)
        wins += len(found)
    assert wins > 500


def test_a_kong_tile_has_the_fan_that_scoring_gives():
    fans = set()
    for tiles, tile, setting in short_hands(500):
        hand, score = hand_of(tiles, setting), scoring.score(tiles, tile, By.KONG, setting)
        fan = fan_of(lacking_table(), hand, INDEX[tile], Way.KONG, setting_of(setting))
        assert fan == (score.fan if score else 0), (tiles, tile, setting)
        fans.add(fan)
    assert len(fans) > 6


def test_a_kong_is_listed_only_if_it_leaves_the_hand_ready():
    outcomes = set()
    for tiles, _, setting in short_hands(150):
        unseen, moves = listed(tiles, setting)
        kongs = {
            tile for (s, _, _, verb, tile), _ in moves if (s, verb) == (Source.DISCARD, Verb.KONG)
        }
        for tile in SUITED:
            if tiles.count(tile) == 3 and unseen[INDEX[tile]]:
                is_legal = tile != setting.king and scoring.waits_after_kong(tiles, tile, setting)
                assert (INDEX[tile] in kongs) == bool(is_legal), (tiles, tile, setting)
                outcomes.add(bool(is_legal))
    assert outcomes == {True, False}


@pytest.mark.parametrize("pattern", ["plain", "full_flush", "seven_pairs", "all_eyes"])
def test_a_pattern_lacks_what_the_other_bots_count(pattern):
    rng = Random(pattern)
    for _ in range(25):
        tiles, setting = rng.sample(GAME.tile_set, 13), scoring.Setting(Rules(), rng.choice(SUITED))
        distances = distances_of(lacking_table(), hand_of(tiles, setting), False)
        ways = [plan.lacking(count(tiles)) for plan in plans(setting) if plan.pattern == pattern]
        assert getattr(distances, pattern).lacking == min(ways), tiles


def test_the_moves_listed_at_a_table_are_the_options_that_the_engine_offers():
    verbs = set()

    def choose(seat, view):
        if view.phase is not Phase.KONG_TILES and not (view.last and view.last.adding):
            lines = Lines.of(view, trained())
            assert all(np.isfinite(lines.best(action).points) for action in view.prompt.actions)
            if view.claiming:
                offered = {(o.verb, bitboard(o.pieces)) for o in view.prompt.options if o.pieces}
                may_chow = view.last.seat == (seat - 1) % 4
                claims = {"pung", "kong", *["chow"] * may_chow}
                assert {key for key in lines._taking_a_tile() if key[0] in claims} == offered
            verbs.update(action.split()[0] for action in lines.by_action)
        return GAME.bot("beginner").choose(view)

    for seed in range(8):
        rng = Random(seed)
        state, _ = GAME.start(GAME.deal(random_rules(GAME, rng), range(4), None, rng))
        while not GAME.result(state):
            GAME.apply(state, *next_move(GAME, state, choose))
    assert verbs >= {"discard", "chow", "pung", "pass", "win"}


def test_a_self_draw_collects_the_points_a_fan_that_the_search_counts():
    assert mean_points(Rules(), By.DRAW, 1) == pytest.approx(POINTS_PER_FAN)
