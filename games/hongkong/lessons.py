"""The tutorial's five chapters and their exercises. The learner has seat 0."""

from collections.abc import Mapping
from functools import partial

from games.core.lessons import LEARNER, Exercise, Lesson
from games.core.moves import TABLE, Event, Seat
from games.core.text import gettext_noop as _
from games.hongkong import engine
from games.hongkong.prompts import claim_options
from games.hongkong.rules import OLD_STYLE, TILE_SET, Rules, waits
from games.hongkong.scoring import By, score
from games.hongkong.state import State
from games.hongkong.view import view
from games.mahjong.lessons import learner_does
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import BONUS, INDEX, WINDS, parse, without

_BySeat = Mapping[Seat, str]

_HOUSE = Rules()
_OLD_STYLE = Rules.from_json({"preset": OLD_STYLE})


def _position(
    hands: _BySeat,
    melds: _BySeat | None = None,
    discards: _BySeat | None = None,
    *,
    wall: int = 60,
    rules: Rules = _HOUSE,
) -> State:
    """Return a position in which the learner has just drawn the hand's last tile.

    The hands that play no part are empty.
    """
    held = [parse(hands.get(seat, "")) for seat in SEATS]
    state = State(rules, LEARNER, WINDS[0], [], held, turn=LEARNER)
    # The learner has another seat's flower, so that no flower fan distracts from the lesson.
    state.flowers[LEARNER] = ["2f"]
    for seat, sets in (melds or {}).items():
        state.melds[seat] = [Meld.parse(text) for text in sets.split()]
    for seat, thrown in (discards or {}).items():
        state.discards[seat] = parse(thrown)
    used = [tile for pile in (*held, *state.discards, *map(melded, state.melds)) for tile in pile]
    state.wall = without(TILE_SET, [*used, *BONUS])[:wall]
    return state


def _offered(hand: str, seat: Seat, tile: str, rules: Rules = _HOUSE) -> State:
    """Return a position in which that seat has discarded, and the learner has yet to answer."""
    state = _position({LEARNER: hand, seat: tile}, rules=rules)
    state.turn = seat
    engine.apply(state, seat, f"discard {tile}")
    engine.apply(state, TABLE, f"beat {state.step}")
    return state


def _is_ready(state: State, events: list[Event], live: int = 1, fan: int = 1) -> bool:
    """Return whether the learner waits on that many live tiles that each score that many fan."""
    seen = view(state, LEARNER)
    if len(seen.hand) % 3 != 1:
        return False
    scores = {
        tile: score([*seen.hand, tile], By.DISCARD, seen.setting, tile)
        for tile in waits(state.rules, seen.hand, seen.melds)
    }
    winning = [tile for tile, scored in scores.items() if scored and scored.fan >= fan]
    return sum(seen.unseen()[INDEX[tile]] for tile in winning) >= live


def _stays_concealed(state: State, events: list[Event]) -> bool:
    return not state.melds[LEARNER]


def _gives_no_win(state: State, events: list[Event]) -> bool:
    window = state.window
    return window is not None and not any(
        option.verb == "win"
        for seat in SEATING.after(LEARNER)
        for option in claim_options(state, window, seat)
    )


LESSONS = (
    Lesson(
        _("Tiles and the winning hand"),
        "tutorial/hands",
        (
            Exercise(
                _("Discard the one tile that leaves your hand ready."),
                partial(_position, {0: "123789s456p45m117z"}),
                _is_ready,
                _("Ready: a Three or a Six of Characters now completes your fourth set."),
                _("Find the three sets and the pair. Which tile belongs with nothing?"),
            ),
            Exercise(
                _("Two discards leave you ready. Choose the one with more live tiles to win on."),
                partial(_position, {0: "123789s456p11z135m"}, discards={1: "4m9p", 2: "6z44m"}),
                partial(_is_ready, live=4),
                _("All four Twos of Characters are unseen, and only one Four."),
                _("You can wait for the Two or the Four of Characters. Count the discards."),
            ),
        ),
    ),
    Lesson(
        _("Chow, pung, kong and win"),
        "tutorial/claims",
        (
            Exercise(
                _("The player before you discards. Claim the tile so that you can be ready."),
                partial(_offered, "123s789p3467m55z9s", 3, "8m"),
                partial(learner_does, "chow"),
                _("Discard the Nine of Bamboo next, and you wait for a Two or Five of Characters."),
                _("Your Six and Seven of Characters make a run with it."),
            ),
            Exercise(
                _("This discard can be claimed in several ways. Take the best."),
                partial(_offered, "999s123p3455567m", 3, "5m"),
                partial(learner_does, "win_discard"),
                _("It completes four sets and a pair, and a win beats every other claim."),
                _("That is allowed, but look again: this tile completes your hand."),
            ),
        ),
    ),
    Lesson(
        _("Fan and chips"),
        "tutorial/fan",
        (
            Exercise(
                _("Two discards leave you ready. Find the one for a hand of at least 4 fan."),
                partial(_position, {0: "123567p555z9p8s"}, {0: "777z"}),
                partial(_is_ready, fan=4),
                _("Dots and honours alone are a half flush: 3 more fan, eight times the chips."),
                _("Nearly all your tiles are Dots or honours. Which one spoils the half flush?"),
            ),
            Exercise(
                _("This table needs 3 fan. Is this discard worth claiming?"),
                partial(_offered, "123s55789p3467m9s", 3, "8m", Rules(min_fan=3)),
                _stays_concealed,
                _("Concealed, it can score base, concealed hand and all chows: just enough."),
                _("The chow opens your hand, and leaves it 1 fan, or 2 on a self-draw: too few."),
            ),
        ),
    ),
    Lesson(
        _("Danger, and when to fold"),
        "tutorial/danger",
        (
            Exercise(
                _(
                    "Your hand is far from ready, and West seat has declared three sets of Dots. "
                    "Discard a tile that gives no win."
                ),
                partial(
                    _position,
                    {0: "169s2589m1144p", 2: "2355p"},
                    {0: "345s", 2: "678p 789p 999p"},
                    {1: "3z9m", 2: "6s2m8s4m", 3: "4z2s"},
                    wall=30,
                ),
                _gives_no_win,
                _("West seat was waiting for a full flush. Another suit could not help it."),
                _("That completes a full flush, and you pay for all three. Keep your Dots."),
            ),
        ),
    ),
    Lesson(
        _("Old Style: making three fan"),
        "tutorial/three_fan",
        (
            Exercise(
                _("Two discards leave you ready. Find the one whose hand reaches 3 fan."),
                partial(_position, {0: "99s555p334m"}, {0: "222s 888m"}, rules=_OLD_STYLE),
                partial(_is_ready, fan=3),
                _("Either pair now makes a fourth pung, and all pungs is 3 fan."),
                _("A run would leave you a chicken hand, which may not win. Keep both pairs."),
            ),
            Exercise(
                _("You are East in the East round. Be ready for a hand of 3 fan."),
                partial(_position, {0: "234s678p556m11z"}, {0: "777z"}, rules=_OLD_STYLE),
                partial(_is_ready, fan=3),
                _(
                    "A third East is both your wind and the round's: with the dragons, 3 fan. "
                    "A Five of Characters would be too small to win."
                ),
                _("The dragons are only 1 fan. Which of your pairs would add 2 as a pung?"),
            ),
            Exercise(
                _("A chow would leave you ready at once. Is it worth taking?"),
                partial(_offered, "45s12356799p557z", 3, "6s", _OLD_STYLE),
                _stays_concealed,
                _("Let the Bamboo go instead: Dots and honours alone are a half flush, 3 fan."),
                _("You would be ready for 1 fan at most on a discard, and lose the half flush."),
            ),
        ),
    ),
)
