"""The fullest mahjong tables that the rules allow, reached by legal moves."""

from random import Random

from games.core.selfplay import next_move
from games.mahjong.tiles import parse, without
from games.mahjong.view import RIVER_SIZE
from games.registry import GAMES
from tests.support import hongkong_deals, taojiang_deals

CLAIMS_5M_EVERY_WAY = "34555678m12388p"
# Each seat takes its sets from the seat before it, so that nobody's turn is skipped.
SETS = {0: "129m3p", 1: "147s5p", 2: "25s69p", 3: "36s47p"}
DISCARDS_BY_GAME = {"hongkong": RIVER_SIZE, "taojiang": 11}


def _hands(has_own_melds, has_kongs):
    """Return the four hands, and the draws that bring seat 0 what seat 1 will claim."""
    sets = {seat: parse(kinds) for seat, kinds in SETS.items()}
    hands = {seat: sets[seat] * 2 + sets[(seat + 1) % 4] for seat in sets}
    hands[1].append(sets[1][0] if has_kongs else "6m")
    hands[2].append(sets[2][3] if has_kongs else "7m")
    hands[3].append("5m")
    if has_own_melds:
        hands[0] += ["5m", "8p"]
        return hands, []
    hands[0] = [*parse(CLAIMS_5M_EVERY_WAY), sets[1][0]]
    return hands, sets[1][1:]


def _deal(game, hands, first_draws):
    used = [tile for hand in hands.values() for tile in hand] + first_draws
    rest = without(game.tile_set, [*used, "8s"])
    Random(1).shuffle(rest)
    written = {seat: " ".join(hand) for seat, hand in hands.items()}
    if game.id == "taojiang":
        return taojiang_deals.deal(written, " ".join(first_draws + rest[:45]))
    return {"wall": hongkong_deals.stacked(written, " ".join(first_draws + rest))}


def worst_hand(game_id, has_own_melds=False):
    """Return a deal and moves that fill every river, and end as seat 3 offers seat 0 a 5m.

    Every opponent has four melds. Seat 0 has four too and may win, or else may make every claim.
    """
    game = GAMES[game_id]
    hands, first_draws = _hands(has_own_melds, has_kongs=game_id == "hongkong")
    changes = _deal(game, hands, first_draws)
    state, _ = game.start(game.deal(game.rules(), range(4), None, Random(0)) | changes)

    def choose(seat, view):
        actions, mine = view.prompt.actions, parse(SETS[seat])
        if not view.prompt.select:
            is_wanted = view.last and view.last.tile in mine and (seat or has_own_melds)
            claims = [verb for verb in ("kong", "pung") if is_wanted and verb in actions]
            return [*claims, "pass"][0]
        if seat == 3 and len(view.sides[0].discards) >= DISCARDS_BY_GAME[game_id]:
            return "discard 5m"
        gifts = [tile for tile in parse(SETS[(seat + 1) % 4]) if tile in view.hand]
        drawn = [view.drawn] if view.drawn else []
        spare = [tile for tile in view.hand if tile not in (*mine, "5m")]
        return f"discard {[*gifts, *drawn, *spare][0]}"

    moves = []
    while (3, "discard 5m") not in moves[-1:]:
        moves.append(next_move(game, state, choose))
        game.apply(state, *moves[-1])
    return changes, moves
