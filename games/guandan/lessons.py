"""The tutorial's five chapters and their exercises. The learner has seat 0."""

from functools import partial

from games.cards.deck import parse
from games.core.lessons import LEARNER, Exercise, Lesson
from games.core.moves import TABLE, Event
from games.core.text import gettext_noop as _
from games.guandan import engine, levels
from games.guandan.levels import Standing
from games.guandan.readings import Kind
from games.guandan.rules import SEATING, Rules
from games.guandan.state import Phase, State


def _position(
    hands: tuple[str, ...], *moves: str, level: str = "2", out: tuple[int, ...] = ()
) -> State:
    """Return the state after these moves, each of which starts with its seat's number."""
    turn = int(moves[0][0]) if moves else LEARNER
    held = [parse(hand) for hand in hands]
    state = State(Rules(), Standing((level, "2"), owner=0), (), held, turn, Phase.PLAY, out=[*out])
    for move in moves:
        engine.apply(state, int(move[0]), move[2:])
    return state


def _tribute(hands: tuple[str, ...], order: tuple[int, ...], *moves: str) -> State:
    standing = Standing(("5", "5"), owner=SEATING.team(order[0]))
    held = [parse(hand) for hand in hands]
    state = State(Rules(tribute=True), standing, order, held, order[0])
    engine.apply(state, TABLE, "beat 0")
    for move in moves:
        engine.apply(state, int(move[0]), move[2:])
    return state


def _makes(kind: str, state: State, events: list[Event]) -> bool:
    return any(event.kind == kind and event.seat == LEARNER for event in events)


def _wins_match(state: State, events: list[Event]) -> bool:
    return state.phase is Phase.OVER and levels.passes_ace(state.standing, state.out)


LESSONS = (
    Lesson(
        _("Teams and the goal"),
        "tutorial/teams",
        (
            Exercise(
                _("Your partner is already out. Beat the pair of 9s and go out second."),
                partial(
                    _position,
                    ("KS KD", "4C 7D JH", "", "9S 9H 3C"),
                    "3 play 9S 9H",
                    out=(2,),
                ),
                partial(_makes, "second"),
                _("First and second: a double win, and your team climbs three levels."),
                _("You had a higher pair. Play both kings, and your hand is empty."),
            ),
        ),
    ),
    Lesson(
        _("Kinds of play"),
        "tutorial/kinds",
        (
            Exercise(
                _("You lead. Find the straight in your hand, and play it."),
                partial(_position, ("KS KD 9C 8H 7S 6D 5C 3D", "4C JD", "4D QS", "4S AD")),
                partial(_makes, Kind.STRAIGHT),
                _("Five cards gone in one play. The fewer plays you need, the sooner you are out."),
                _("That is a legal play, but not a straight. Look for five ranks in a row."),
            ),
            Exercise(
                _("No pair of yours is higher than these aces. Beat them anyway."),
                partial(
                    _position,
                    ("KS KD 9C 6S 6H 6C 6D", "4C JD", "4D QS", "AS AD 3C"),
                    "3 play AS AD",
                ),
                partial(_makes, Kind.BOMB),
                _("A bomb beats any ordinary play, whatever its kind."),
                _("You may always pass, but here four of a kind would win the trick."),
            ),
        ),
    ),
    Lesson(
        _("Ranks, level cards and wilds"),
        "tutorial/ranks",
        (
            Exercise(
                _("The level is 7. Beat the ace with a single card."),
                partial(
                    _position,
                    ("AD KS 9C 7C 3S", "4C JD", "4D QS", "AS 3C"),
                    "3 play AS",
                    level="7",
                ),
                partial(_makes, Kind.SINGLE),
                _("At level 7 a 7 ranks above an ace. Only the jokers are higher."),
                _("One of your cards is a level card, and it ranks above the ace."),
            ),
            Exercise(
                _("The level is still 7. Beat the straight, with the help of your wild card."),
                partial(
                    _position,
                    ("7H KS QD 10C 9S 3S 3D", "4C JD", "4D QS", "4S 5D 6C 7S 8D 3C"),
                    "3 play 4S 5D 6C 7S 8D",
                    level="7",
                ),
                partial(_makes, Kind.STRAIGHT),
                _("The wild 7 of hearts stood for the missing jack."),
                _("You hold 9, 10, Q and K. The wild card can fill the gap."),
            ),
        ),
    ),
    Lesson(
        _("Tricks, and taking over the lead"),
        "tutorial/tricks",
        (
            Exercise(
                _(
                    "Your partner went out on the pair of kings. Get the next lead without "
                    "spending a card."
                ),
                partial(
                    _position,
                    ("AS AD 8C 4S", "9C 9D 5H", "KS KD", "QS QD 3C"),
                    "2 play KS KD",
                    "3 pass",
                ),
                partial(_makes, "handover"),
                _(
                    "Nobody beat the kings, so the lead passed to you, and you still have your "
                    "aces."
                ),
                _("The kings were winning for your side already. Pass, and see who leads next."),
                plays_on=1,
            ),
        ),
    ),
    Lesson(
        _("Levels, passing A and tribute"),
        "tutorial/levels",
        (
            Exercise(
                _(
                    "Your team is at A, and your partner went out first. You lead, and must not "
                    "finish last. Which card comes first?"
                ),
                partial(_position, ("BJ 4S", "KD", "", ""), level="A", out=(2, 3)),
                _wins_match,
                _("The joker kept the lead, the 4 took you out, and your team has passed A."),
                _("That let the king out and left you last. Keep the lead first, then shed the 4."),
                plays_on=2,
            ),
            Exercise(
                _("You came last, and the new hand is at level 5. Pay your tribute."),
                partial(_tribute, ("5H 5C AS KD 9C 3S", "4C JD", "4D QS", "4S AD"), (1, 2, 3, 0)),
                partial(_makes, "tribute"),
                _("The level card was your highest, since a wild card is never paid."),
                _("Give your highest card that is not wild."),
            ),
            Exercise(
                _("You came first, and were paid the small joker. Return a card."),
                partial(
                    _tribute,
                    ("5C KD JS 9C 9D 3S", "LJ 4C JD", "4D QS", "4S AD"),
                    (0, 3, 2, 1),
                    "1 tribute LJ",
                ),
                partial(_makes, "return"),
                _(
                    "Any card from 2 to 10 will do, except a level card. A low single is missed "
                    "least."
                ),
                _("Give back a card from 2 to 10 that is not a level card."),
            ),
        ),
    ),
)
