"""Taking tiles from the wall: draws, replacements, and the pause for a flower win."""

from games.core.moves import Event, Seat
from games.hongkong.patterns import FLOWER_WINS
from games.hongkong.setting import By
from games.hongkong.state import State
from games.hongkong.wins import note_why_not
from games.mahjong.seating import SEATING
from games.mahjong.tiles import BONUS


def replace_dealt_bonus_tiles(state: State) -> list[Event]:
    """Replace them all, the dealer's first. Only then is a flower win offered."""
    events = []
    order = (state.dealer, *SEATING.after(state.dealer))
    for seat in order:
        events += _replace_bonus_tiles(state, seat, may_pause=False)
    for seat in order:
        if _has_flower_win(state, seat):
            state.turn, state.flower_offer = seat, True
    return events


def draw(state: State, seat: Seat, by: By, kong_from: Seat | None = None) -> list[Event]:
    """Begin a turn with a tile from the wall's front, or after a kong from its back."""
    state.turn, state.drew, state.kong_from, state.first_turn = seat, by, kong_from, False
    state.step += 1
    if not state.wall:
        return _exhaust(state)
    state.hands[seat].append(state.wall.pop(0 if by is By.SELF_DRAW else -1))
    return [Event("draw", seat), *_replace_bonus_tiles(state, seat)]


def draw_for_own_kong(state: State, seat: Seat) -> list[Event]:
    """Take the replacement for a concealed or added kong, which may follow another kong."""
    follows_kong = state.rules.play.kong_on_kong and state.drew and state.drew.is_replacement
    return draw(state, seat, By.KONG_ON_KONG if follows_kong else By.KONG_REPLACEMENT)


def decline_flower_win(state: State) -> list[Event]:
    seat, state.flower_offer = state.turn, False
    state.step += 1
    events = [Event("declines_flowers", seat)]
    if state.first_turn:
        state.turn = state.dealer
        return events
    if not state.wall:
        return events + _exhaust(state)
    state.hands[seat].append(state.wall.pop())
    return events + _replace_bonus_tiles(state, seat)


def _replace_bonus_tiles(state: State, seat: Seat, may_pause: bool = True) -> list[Event]:
    hand, events = state.hands[seat], []
    while bonus := next((tile for tile in hand if tile in BONUS), None):
        hand.remove(bonus)
        state.flowers[seat].append(bonus)
        events.append(Event("flower", seat, (bonus,)))
        if not state.rules.play.replacement_through_bonus:
            state.drew, state.kong_from = By.SELF_DRAW, None
        if may_pause and _has_flower_win(state, seat):
            state.flower_offer = True
            return events
        if not state.wall:
            return events + _exhaust(state)
        hand.append(state.wall.pop())
    note_why_not(state, seat)
    return events


def _has_flower_win(state: State, seat: Seat) -> bool:
    return state.rules.flower_wins and len(state.flowers[seat]) in FLOWER_WINS


def _exhaust(state: State) -> list[Event]:
    state.over = True
    return [Event("exhausted")]
