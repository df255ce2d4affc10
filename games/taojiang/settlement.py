"""The result of a finished hand, with all that its settlement shows."""

from games.core.inputs import Json
from games.core.moves import Seat
from games.core.results import Result, Share
from games.core.text import gettext_noop
from games.mahjong import phrases
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.tiles import Tile, in_order
from games.taojiang import match, payments, scoring
from games.taojiang.grouping import Piece
from games.taojiang.rules import MATCH_HANDS
from games.taojiang.scoring import COMBINED_FAN, PATTERNS, By, Score
from games.taojiang.state import Phase, State, Win

OUTCOMES = {
    **phrases.OUTCOMES,
    "penalty_win": gettext_noop("Won on another's kong"),
    "false_win": gettext_noop("Called a false win"),
    "compensated": gettext_noop("Paid for another's false win"),
}


def result(state: State) -> Result | None:
    if state.phase is not Phase.OVER:
        return None
    win, false = state.win, state.false_win
    changes, caller = [0] * SEATING.size, None
    if win:
        fan, caller = _paid(state, win).fan, win.seat
        changes = payments.for_win(state.rules, win.by, fan, win.seat, win.payer, state.bird)
    elif false:
        changes, caller = payments.for_false_win(false.worth, false.seat), false.seat
    sheet = [*map(list, state.sheet), changes]
    totals, champions = match.totals(sheet), match.champions(sheet)
    dealer, is_over = match.next_dealer(state.setup.dealer, caller), champions is not None
    details = {
        "dealer": state.setup.dealer,
        "earth": state.wall.earth,
        "king": state.king,
        "marked": {state.wall.earth: "earth", state.king: "king"},
        "win": _win_details(state, win) if win else None,
        "false_win": dict(vars(false)) if false else None,
        "seats": [
            {
                "hand": list(in_order(state.hands[seat])),
                "melds": [list(meld.tiles) for meld in state.all_melds(seat)],
            }
            for seat in SEATS
        ],
        "sheet": sheet,
        "hands_in_match": MATCH_HANDS,
        "standings": [
            {
                "seat": seat,
                "total": totals[seat],
                "place": 1 + sum(t > totals[seat] for t in totals),
            }
            for seat in sorted(SEATS, key=lambda seat: -totals[seat])
        ],
    }
    return Result(
        shares=tuple(
            Share(seat, changes[seat], bool(win and win.seat == seat), _outcome(state, seat))
            for seat in SEATS
        ),
        standing={"dealer": dealer, "sheet": sheet},
        next_dealer=None if is_over else dealer,
        match_over=is_over,
        details=details,
        champions=champions,
    )


def _paid(state: State, win: Win) -> Score:
    """Return the score that is paid. For a win on another's kong tile, it is the kong player's."""
    if win.by is By.KONG_DISCARD and win.payer is not None:
        own = scoring.best_wait(state.hands[win.payer], state.setting(win.payer), By.KONG)
        assert own
        return own
    return win.score


def _outcome(state: State, seat: Seat) -> str:
    if false := state.false_win:
        return "false_win" if seat == false.seat else "compensated"
    if not (win := state.win):
        return "drawn"
    if seat != win.seat:
        return "dealt_in" if seat == win.payer else "lost"
    return (
        "self_draw" if win.by.is_own else "discard_win" if win.by is By.DISCARD else "penalty_win"
    )


def _win_details(state: State, win: Win) -> Json:
    scored = _paid(state, win)
    shares = payments.shares(scored.fan, win.seat, state.bird)
    return {
        "seat": win.seat,
        "payer": win.payer,
        "by": win.by.value,
        "groups": _groups(win, state.king),
        "patterns": [[key, PATTERNS[key].fan] for key in PATTERNS if key in scored.patterns],
        "is_pairing": scored.patterns in COMBINED_FAN,
        "sum": scored.sum,
        "hard": scored.hard,
        "fan": scored.fan,
        "bird": state.bird,
        "hits": payments.hits(win.seat, state.bird),
        "shares": [shares.get(seat, 0) for seat in SEATS],
        "owed": list(shares.values()),
        "pays_all": win.payer is not None
        and (win.by is not By.DISCARD or state.rules.discard_pays == "all"),
    }


def _groups(win: Win, king: Tile) -> list[list[Json]]:
    """Return each tile's face and what a king stands for, with the winning tile marked."""

    def shown(piece: Piece) -> Json:
        face = king if piece.is_wild else piece.stands_for
        return {"face": face, "stands_for": piece.stands_for if piece.is_wild else None}

    groups = [[shown(piece) for piece in group] for group in win.score.groups]
    like = [tile for group in groups for tile in group if tile["face"] == win.tile]
    if "earth" not in win.score.patterns:
        # A king from another player is never wild, though the winner's own may be.
        min(like, key=lambda tile: tile["stands_for"] is not None)["wins"] = True
    return groups
