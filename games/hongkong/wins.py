"""Whether a seat may win now, and if not, why not."""

from games.core.moves import Seat
from games.core.text import Reason, Refused, gettext_noop
from games.hongkong.scoring import counted_fan, is_barred, reaches_minimum, score
from games.hongkong.setting import By, Setting
from games.hongkong.state import State, Win
from games.mahjong.seating import seat_wind
from games.mahjong.tiles import name
from games.mahjong.turns import Why


class NoWin(Reason):
    BARRED = gettext_noop(
        "The %(tile)s completes your hand, but you passed a win. Until your next discard, "
        "you can win on it only by self-draw."
    )
    FLOWERS_DO_NOT_COUNT = gettext_noop(
        "The %(tile)s completes your hand for %(fan)s fan without the flower fan, "
        "but this table needs %(least)s."
    )
    ORPHANS_ONLY = gettext_noop("A concealed kong can be robbed only for thirteen orphans.")


def complete_hand(state: State, seat: Seat) -> Win | None:
    """Return the win that the seat's hand and the available tile make, ignoring the minimum fan
    and any bar.
    """
    window, hand, payer = state.window, state.hands[seat], None
    if window and seat != window.owner:
        tile, hand, payer = window.tile, [*hand, window.tile], window.owner
        by = By.ROBBED_KONG if window.robbing else By.DISCARD
    elif window or seat != state.turn or not state.drew:
        return None
    elif state.flower_offer:
        tile, by = state.flowers[seat][-1], By.FLOWERS
    else:
        tile, by = hand[-1], state.drew
    setting = Setting(
        state.rules,
        tuple(state.melds[seat]),
        tuple(state.flowers[seat]),
        seat_wind(state.dealer, seat),
        state.round_wind,
        last_tile=not state.wall,
        first_turn=state.first_turn,
    )
    scored = score(hand, by, setting, tile)
    # Thirteen orphans is the only hand that is scored as one group of all its tiles.
    if not scored or (state.is_declaring_concealed_kong and len(scored.groups[0]) != 14):
        return None
    return Win(seat, tile, by, payer, scored)


def may_win(state: State, seat: Seat) -> bool:
    win = complete_hand(state, seat)
    return win is not None and not _objection(state, win)


def legal_win(state: State, seat: Seat) -> Win:
    win = complete_hand(state, seat)
    if not win:
        raise Refused(NoWin.ORPHANS_ONLY if state.is_declaring_concealed_kong else Why.INCOMPLETE)
    if refusal := _objection(state, win):
        raise refusal
    return win


def note_why_not(state: State, seat: Seat) -> None:
    """Tell a seat, and nobody else, why its complete hand cannot win."""
    if not (win := complete_hand(state, seat)):
        return
    if refusal := _objection(state, win):
        state.notes[seat] = refusal.text
    else:
        state.notes.pop(seat, None)


def _objection(state: State, win: Win) -> Refused | None:
    rules = state.rules
    if not reaches_minimum(rules, win.score):
        fan = counted_fan(rules, win.score.patterns)
        why = Why.TOO_FEW_FAN if fan == win.score.fan else NoWin.FLOWERS_DO_NOT_COUNT
        return Refused(why, tile=name(win.tile), fan=fan, least=rules.min_fan)
    if is_barred(rules, win.by, win.tile, state.passed[win.seat]):
        return Refused(NoWin.BARRED, tile=name(win.tile))
    return None
