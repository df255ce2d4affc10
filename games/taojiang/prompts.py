"""What each seat may do now, and why not. Nothing here changes the state."""

from dataclasses import replace

from games.core.moves import Allowance, Option, Prompt, Seat, Select, Timer, Waiting
from games.core.text import Reason, Refused, Text, gettext_noop
from games.mahjong.claims import BEAT_SECONDS, PASS, Window
from games.mahjong.seating import SEATS
from games.mahjong.tiles import Tile, in_order, name
from games.mahjong.turns import DISCARDS, kong_candidates
from games.taojiang import scoring
from games.taojiang.scoring import By, Setting
from games.taojiang.state import Phase, State, Win

WIN, READY, PLAY_ON = "win", "ready", "play_on"

IS_KING = gettext_noop("A king! Tap again to discard it.")

_PAUSE_SECONDS = {
    Phase.DICE: 1.8,
    Phase.EARTH: 2.4,
    Phase.KONG_DICE: 1.4,
    Phase.KONG_TILES: 2.2,
    Phase.BIRD: 3,
}
"""Each of these phases is shown for this long, unless the players skip it."""


class Why(Reason):
    LOCKED = gettext_noop("Your hand is locked: discard the tile that you drew.")
    LOCKED_CLAIM = gettext_noop("Your hand is locked, so you may only win or kong.")
    KING_IN_MELD = gettext_noop("A king never goes into a chow, pung or kong.")
    KONG_NOT_READY = gettext_noop("No kong of the %(tile)s: it must leave your hand ready.")
    KONG_TILES = gettext_noop("A kong's three tiles can be taken only to win.")
    KONG_AFTER_DRAW = gettext_noop("After a chow or pung you must discard. A kong needs a draw.")
    SOFT_PLAIN = gettext_noop(
        "The %(tile)s completes your hand, but a plain hand with a king cannot win on a discard."
    )
    THREE_KINGS = gettext_noop(
        "The %(tile)s completes your hand, but three or more kings cannot win on a discard."
    )
    KING_AS_FACE = gettext_noop("A king from another player counts only as the %(tile)s.")
    NOT_READY = gettext_noop("Only a hand that was dealt ready may declare, and not the dealer's.")


def legal_win(state: State, seat: Seat) -> Win | None:
    """Return the seat's win on the available tile, or on the best of a kong's three tiles."""
    hand, window, setting = state.hands[seat], state.window, state.setting(seat)
    payer = window.owner if window and seat != window.owner else None
    if state.phase is Phase.KONG_TILES:
        tiles, by = state.kong_tiles, By.KONG if payer is None else By.KONG_DISCARD
    elif window and payer is not None and seat != state.barred:
        tiles, by = (window.tile,), By.ROB if window.robbing else By.DISCARD
    elif state.phase is Phase.TURN and seat == state.turn and state.drew:
        hand, tiles, by = hand[:-1], (hand[-1],), state.drew
    else:
        return None
    scores = ((tile, scoring.score(hand, tile, by, setting)) for tile in tiles)
    wins = (Win(seat, tile, by, payer, scored) for tile, scored in scores if scored)
    return max(wins, key=lambda win: win.score.fan, default=None)


def may_call_falsely(state: State, seat: Seat) -> bool:
    """Return whether Win is offered whatever the seat holds."""
    if state.phase is Phase.CLAIM and state.window:
        return state.rules.false_win and not state.window.robbing and seat != state.window.owner
    is_turn = state.phase is Phase.TURN and seat == state.turn
    return state.rules.false_win and is_turn and state.drew is not None


def why_no_win(state: State, seat: Seat, tile: Tile) -> Refused | None:
    """Return why a discard that the hand was waiting for does not win, if that is so."""
    return why_claim_fails(state.hands[seat], tile, By.DISCARD, state.setting(seat))


def why_claim_fails(hand: list[Tile], tile: Tile, by: By, setting: Setting) -> Refused | None:
    """Return why another's tile, which the hand was waiting for, does not win, if that is so."""
    if scoring.score(hand, tile, by, setting):
        return None
    if scoring.is_complete(hand, tile, setting, is_own=False):
        has_three = hand.count(setting.king) > scoring.MAX_KINGS_ON_A_DISCARD
        return Refused(Why.THREE_KINGS if has_three else Why.SOFT_PLAIN, tile=name(tile))
    if tile == setting.king and scoring.waits(hand, setting):
        return Refused(Why.KING_AS_FACE, tile=name(tile))
    return None


def why_no_kong(state: State, seat: Seat, tile: Tile) -> Refused | None:
    """Return why a seat that has the four tiles may not make the kong, or None if it may."""
    if tile == state.king:
        return Refused(Why.KING_IN_MELD)
    if not scoring.waits_after_kong(state.hands[seat], tile, state.setting(seat)):
        return Refused(Why.KONG_NOT_READY, tile=name(tile))
    return None


def why_no_meld(state: State, seat: Seat, option: Option) -> Refused | None:
    if option.verb == "kong":
        return why_no_kong(state, seat, option.pieces[0])
    if seat in state.locked:
        return Refused(Why.LOCKED_CLAIM)
    return Refused(Why.KING_IN_MELD) if state.king in option.pieces else None


def may_declare(state: State, seat: Seat) -> bool:
    if state.phase not in (Phase.EARTH, Phase.READY) or seat == state.setup.dealer:
        return False
    has_answered = seat in state.declared | state.declined
    return not has_answered and bool(scoring.waits(state.hands[seat], state.setting(seat)))


def claim_options(state: State, window: Window, seat: Seat) -> list[Option]:
    options = []
    if state.phase is Phase.CLAIM and seat != window.owner:
        melds = window.meld_options(seat, state.hands[seat])
        options = [option for option in melds if not why_no_meld(state, seat, option)]
    return options + _win_option(state, seat)


def prompt(state: State, seat: Seat) -> Prompt | None:
    if may_declare(state, seat):
        return Prompt((Option(READY), Option(PASS)), default=PASS, allowance=Allowance.CLAIM)
    if window := state.window:
        asked = window.prompt(seat, claim_options(state, window, seat))
        # A time-out takes a win on the seat's own kong, so that a slow player never loses it.
        return replace(asked, default=WIN) if asked and seat == window.owner else asked
    return _turn_prompt(state, seat) if state.phase is Phase.TURN and seat == state.turn else None


def timer(state: State) -> Timer | None:
    if state.window and state.window.beat_over:
        return None
    if state.phase is Phase.CLAIM:
        return Timer(BEAT_SECONDS, f"beat {state.step}")
    if seconds := _PAUSE_SECONDS.get(state.phase):
        return Timer(seconds, f"{state.phase} {state.step}", is_skippable=True)
    return None


def waiting(state: State) -> Waiting:
    prompts = {seat: asked for seat in SEATS if (asked := prompt(state, seat))}
    return Waiting(state.step, prompts, timer(state), is_decided=state.phase is Phase.BIRD)


def _turn_prompt(state: State, seat: Seat) -> Prompt:
    hand, win = state.hands[seat], legal_win(state, seat)
    tiles = [hand[-1]] if seat in state.locked else in_order(set(hand))
    options = [DISCARDS[tile] for tile in tiles]
    for tile in kong_candidates(hand, state.melds[seat]) if state.drew else ():
        if not why_no_kong(state, seat, tile):
            options.append(Option(f"kong {tile}", (tile,)))
    options += _win_option(state, seat)
    if win and "earth" in win.score.patterns:
        if seat in state.playing_on:
            win = None
        else:
            options.append(Option(PLAY_ON))
    # A time-out never discards a win, a king, or earth tiles that were kept on purpose.
    keep = (state.king, state.wall.earth) if seat in state.playing_on else (state.king,)
    spare = next((t for t in reversed(hand) if t in tiles and t not in keep), hand[-1])
    kings = (state.king,) if state.king in tiles and len(tiles) > 1 else ()
    only = (hand[-1],) if seat in state.locked else ()
    select = Select("discard", 1, 1, only, doubtful=kings, doubt=Text(IS_KING))
    return Prompt(tuple(options), select, WIN if win else f"discard {spare}")


def _win_option(state: State, seat: Seat) -> list[Option]:
    win = legal_win(state, seat)
    if win and state.phase is Phase.KONG_TILES:
        return [Option(WIN, (win.tile,))]
    return [Option(WIN)] if win or may_call_falsely(state, seat) else []
