"""The tutorial's four chapters and their exercises. The earth tile is 8s, so the king is 9s."""

from functools import partial

from games.core.lessons import LEARNER, Exercise, Lesson
from games.core.moves import TABLE, Event
from games.core.text import gettext_noop as _
from games.mahjong.lessons import learner_does
from games.mahjong.seating import SEATS, seat_at
from games.mahjong.tiles import parse, without
from games.taojiang import engine, prompts, scoring
from games.taojiang.rules import TILE_SET, Rules
from games.taojiang.scoring import By
from games.taojiang.state import Phase, State
from games.taojiang.wall import Setup, Wall

EARTH, KING = "8s", "9s"
LEFT = seat_at(LEARNER, -1)


def _position(hand: str, thrown: str = "") -> State:
    """Return a position in which the learner has just drawn the hand's last tile.

    If a tile is `thrown`, the seat on the left has just discarded that tile instead.
    """
    # The others get scattered tiles and no king, so that none of them is near a win.
    rest = sorted(without(sorted(TILE_SET), parse(f"{hand} {thrown} {EARTH}")), key=KING.__eq__)
    hands = [parse(hand), *(rest[seat::7][:13] for seat in SEATS[1:])]
    rest = without(rest, (tile for held in hands[1:] for tile in held))
    setup = Setup(LEARNER, (1, 1))
    places = list(range(len(TILE_SET) - len(rest) - 1, len(TILE_SET)))
    wall = Wall(places, rest, EARTH, setup.earth_index)
    state = State(Rules(), setup, (), wall, hands, [(1, 1)], LEARNER, Phase.TURN)
    state.drew, state.have_drawn = By.DRAW, set(SEATS)
    if thrown:
        state.turn = LEFT
        state.hands[LEFT].append(thrown)
        engine.apply(state, LEFT, f"discard {thrown}")
        _end_pause(state)
    return state


def _end_pause(state: State) -> list[Event]:
    timer = prompts.timer(state)
    assert timer
    return engine.apply(state, TABLE, timer.action)


def _kong_position(hand: str, turned: str) -> State:
    """Return a position in which a kong turns up those three tiles."""
    state, tiles, dice = _position(hand), parse(turned), (2, 3)
    rest, first = without(state.wall.face_down, tiles), len(state.wall) - 2 * sum(dice)
    state.wall.face_down, state.kong_dice = [*rest[:first], *tiles, *rest[first:]], [dice]
    return state


def _win_on_the_kong(state: State) -> list[Event]:
    """Turn up the kong's three tiles, and take the win, which also turns up the bird."""
    turned = _end_pause(state)
    return [*turned, *_end_pause(state), *engine.apply(state, LEARNER, prompts.WIN)]


def _waits_on(kinds: int, state: State, events: list[Event]) -> bool:
    """Return whether the learner waits on at least that many kinds, besides the king."""
    hand = state.hands[LEARNER]
    waits = scoring.waits(hand, state.setting(LEARNER)) if len(hand) % 3 == 1 else ()
    return len(set(waits) - {KING}) >= kinds


def _wins_on_a_discard(state: State, events: list[Event]) -> bool:
    hand, setting = state.hands[LEARNER], state.setting(LEARNER)
    waits = scoring.waits(hand, setting) if len(hand) % 3 == 1 else ()
    return any(scoring.score(hand, wait, By.DISCARD, setting) for wait in waits)


LESSONS = (
    Lesson(
        _("Sets and eyes"),
        "tutorial/eyes",
        (
            Exercise(
                _("Only the pair is missing. Discard so that you are ready."),
                partial(_position, "123789m456p123s5s9p"),
                partial(_waits_on, 1),
                _("Ready: another Five of Bamboo makes a pair of eyes."),
                _("A pair of Nines would not do. Keep the sets, and the tile that is an eye."),
            ),
        ),
    ),
    Lesson(
        _("The king and the earth tile"),
        "tutorial/kings",
        (
            Exercise(
                _("Discard so that the king lets you win on as many kinds of tile as you can."),
                partial(_position, "123789m34p22p9s56s9p"),
                partial(_waits_on, 4),
                _("Either run can now be finished, and the king fills the other: four kinds win."),
                _("Keep both open runs, the eyes and the king. One tile is near nothing."),
            ),
            Exercise(
                _("Your hand is far from complete, but count its earth tiles."),
                partial(_position, "1479m1369p124s888s"),
                partial(learner_does, "win_draw"),
                _("Three earth tiles win 2 fan, whatever else the hand holds."),
                _("Three earth tiles in hand are a win by themselves."),
            ),
        ),
    ),
    Lesson(
        _("Winning on a discard"),
        "tutorial/discards",
        (
            Exercise(
                _("Two discards make you ready. Which lets you win on another's discard?"),
                partial(_position, "111777m33p22s9s667s"),
                _wins_on_a_discard,
                _("All pungs is a big hand, so it wins on a discard even with a king."),
                _("With a king, a plain hand must draw its own tile. Keep the pairs instead."),
            ),
            Exercise(
                _("The seat on your left has discarded, and you hold no king. Make the best call."),
                partial(_position, "123789m34p456s22s", thrown="5p"),
                partial(learner_does, "win_discard"),
                _("A hard hand wins on a discard and doubles. The discarder pays for all three."),
                _("The tile completes your hand, and with no king you may win on it."),
            ),
        ),
    ),
    Lesson(
        _("Kongs and the bird"),
        "tutorial/kongs",
        (
            Exercise(
                _("You could be ready on four kinds. Take three chances at them at once."),
                partial(_kong_position, "111m789m34p22p9s56s1m", turned="6m5p1s"),
                partial(learner_does, "concealed_kong"),
                _(
                    "Three tiles are turned up, and the Five of Dots completes your hand:"
                    " a kong win, for 2 fan. The bird then shows who pays double."
                ),
                _("You hold four alike, and the rest is ready, so you may kong."),
                follow_up=_win_on_the_kong,
            ),
        ),
    ),
)
