"""The tutorial's four chapters and their exercises. The learner has seat 0, and the level is 2."""

from functools import partial

from games.cards.dealing import Stock
from games.cards.deck import parse
from games.cards.kitty import Kitty
from games.core.lessons import LEARNER, Exercise, Lesson
from games.core.moves import Event, Seat
from games.core.text import gettext_noop as _
from games.shengji import engine, scoring
from games.shengji.scoring import FIRST_LEVEL
from games.shengji.state import Phase
from games.shengji.trumps import Trump
from games.tractor.rules import SEATING, Rules
from games.tractor.standing import Standing
from games.tractor.state import State

_KITTY = "3C 3C 4C 4C 6C 7C 10C KC"
_FOLLOWERS = ("QS 6S 3S 4D 6D JC 8C 3H", "10S 5S 3S 8D JD QC 9C 4H", "7S 6S 5S 3D QD AC 8C 6H")


def _table(hands: tuple[str, ...], phase: Phase, turn: Seat | None) -> State:
    """Return a position in which the learner attacks, and hearts are trump after declaring."""
    rules = Rules()
    stock, kitty = Stock([], tuple(SEATING.seats), rules.deal_ms), Kitty(parse(_KITTY))
    held = dict(enumerate(map(parse, hands)))
    state = State(
        rules, Standing(dealer=1), stock, kitty, Trump(FIRST_LEVEL), held, phase, turn=turn
    )
    if not state.is_declaring:
        state.trump, state.turned_up = Trump(FIRST_LEVEL, "H"), ("9H",)
    return state


def _after_moves(state: State, moves: tuple[str, ...]) -> State:
    """Apply the moves, each of which starts with its seat, and return the state."""
    for move in moves:
        engine.apply(state, int(move[0]), move[2:])
    return state


def _playing(hands: tuple[str, ...], *moves: str) -> State:
    return _after_moves(_table(hands, Phase.PLAY, int(moves[0][0]) if moves else LEARNER), moves)


def _declaring(hands: tuple[str, ...], *moves: str) -> State:
    return _after_moves(_table(hands, Phase.LAST_CALL, None), moves)


def _burying(hand: str, kitty: str) -> State:
    state = _table((hand, *[""] * (SEATING.size - 1)), Phase.BURYING, LEARNER)
    state.kitty = Kitty(parse(kitty))
    state.kitty.give(LEARNER, state.hands[LEARNER])
    return state


def _makes(kind: str, state: State, events: list[Event]) -> bool:
    return any(event.kind == kind and event.seat == LEARNER for event in events)


def _scores(min_points: int, state: State, events: list[Event]) -> bool:
    won = (trick for trick in state.tricks if SEATING.team(trick.winner) == SEATING.team(LEARNER))
    return sum(trick.points for trick in won) >= min_points


def _names_trump(suit: str, state: State, events: list[Event]) -> bool:
    return state.trump.suit == suit


def _makes_a_void(state: State, events: list[Event]) -> bool:
    trump = state.trump
    kept = {trump.suits[card] for card in state.hands[LEARNER]}
    is_sound = all(trump.height(card) < trump.height("AS") for card in state.kitty.cards)
    return is_sound and len(kept) < len(trump.suits_in_play)


def _throws(count: int, state: State, events: list[Event]) -> bool:
    return any(event.kind == "throw" and len(event.pieces) >= count for event in events)


def _wins_kitty(times: int, state: State, events: list[Event]) -> bool:
    last = state.tricks[-1]
    return (
        last.winner == LEARNER and scoring.multiplier(last.lead, state.trump, state.rules) >= times
    )


LESSONS = (
    Lesson(
        _("Points and tricks"),
        "tutorial/points",
        (
            Exercise(
                _(
                    "You play last, and your partner's ace is winning. Make the trick worth the "
                    "most."
                ),
                partial(
                    _playing,
                    ("KS 5S 3S 9D", "8S 4D 6D JC", "AS 7D 8D QC", "4S 3D JD 9C"),
                    "1 play 8S",
                    "2 play AS",
                    "3 play 4S",
                ),
                partial(_scores, 10),
                _("The king adds 10 points to your partner's trick."),
                _("Your side takes the trick whatever you play. Which spade is worth the most?"),
            ),
        ),
    ),
    Lesson(
        _("Trumps and declaring"),
        "tutorial/trumps",
        (
            Exercise(
                _(
                    "An opponent has declared spades, and you hold only one. Overturn to your "
                    "long suit."
                ),
                partial(
                    _declaring,
                    ("2D 2D 2C 2C AD KD 9D 7D 4D 8S JH", "2S", "", ""),
                    "1 declare 2S",
                ),
                partial(_names_trump, "D"),
                _("A pair overturns a single card, and all your diamonds are now trumps."),
                _("That overturns, but you have no other clubs. Show the pair of your long suit."),
            ),
            Exercise(
                _("You have no spades, and there are 20 points in this trick. Take them."),
                partial(
                    _playing,
                    ("2C 4H AD 9C", "AS 4D 6D JC", "10S 7D 8D QC", "KS 3D JD 9C"),
                    "1 play AS",
                    "2 play 10S",
                    "3 play KS",
                ),
                partial(_scores, 20),
                _("Any trump beats a plain suit, and a level card is a trump whatever its suit."),
                _("A card of another plain suit never wins. Ruff with a card that has a star."),
            ),
        ),
    ),
    Lesson(
        _("Pairs, tractors and throws"),
        "tutorial/units",
        (
            Exercise(
                _("You lead. Find the tractor in your hand, and play it."),
                partial(_playing, ("KS KS 9S 9S 8S 8S 7D 7D", *_FOLLOWERS)),
                partial(_makes, "tractor"),
                _(
                    "Two pairs on neighbouring steps. Only a higher tractor, or one of trumps, "
                    "wins."
                ),
                _(
                    "That is not a tractor. Look for two pairs of one suit with no rank between "
                    "them."
                ),
            ),
            Exercise(
                _(
                    "You lead. Throw as many spades as you can without any risk that the throw "
                    "fails."
                ),
                partial(_playing, ("AS AS KS JS 4S 9D 7D 5C", *_FOLLOWERS)),
                partial(_throws, 3),
                _("With both aces in your hand, no spade beats your king: an equal card does not."),
                _("Throw every spade that no unseen card can beat, and only those."),
            ),
        ),
    ),
    Lesson(
        _("The kitty and the result"),
        "tutorial/kitty",
        (
            Exercise(
                _(
                    "You are the dealer. Bury eight cards so as to empty a suit, keeping aces and "
                    "trumps."
                ),
                partial(_burying, "BJ 2S KH 8H AS 9S 7S 4S AC JC", "6S 3S 8C 6C 4C QD 9D 3D"),
                _makes_a_void,
                _("With no diamonds left, you can ruff the first time that they are led."),
                _(
                    "Keep both aces and every trump. Only one plain suit has no ace: bury all of "
                    "it."
                ),
            ),
            Exercise(
                _("You attack, and lead these last two cards. Win the kitty four times over."),
                partial(_playing, ("LJ LJ", "AD 8S", "6D 9C", "BJ JS")),
                partial(_wins_kitty, 4),
                _(
                    "A pair on the last trick multiplies the kitty by four, and one big joker "
                    "cannot beat it."
                ),
                _("One at a time they multiply by two at best. Lead them together."),
                plays_on=3,
            ),
        ),
    ),
)
