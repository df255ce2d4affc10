"""The tutorial's seven chapters and their exercises."""

from functools import partial

from games.cards.deck import Card
from games.core.lessons import LEARNER, Exercise, Lesson
from games.core.moves import Event, Seat
from games.core.text import gettext_noop as _
from games.friends import engine
from games.friends.calls import Call
from games.friends.rules import Rules
from games.friends.standing import Standing
from games.friends.state import State
from games.friends.view import view
from games.shengji import lessons, units
from games.shengji.lessons import Positions, makes, takes_points
from games.shengji.scoring import FIRST_LEVEL
from games.shengji.trumps import ACE, points
from games.shengji.units import Form


def _positions(*calls: Call, dealer: Seat = 1, decks: int = 2) -> Positions:
    """Return a maker of positions with those calls, for as many players as it is given hands."""

    def dealt(hands: tuple[str, ...]) -> State:
        rules = Rules(players=len(hands), decks=str(decks))
        standing = Standing((FIRST_LEVEL,) * len(hands), dealer)
        return State(standing=standing, calls=calls, **lessons.table_fields(rules, hands))

    return Positions(dealt, engine.apply)


def _played(events: list[Event]) -> tuple[Card, ...]:
    return events[0].pieces


def _gives_no_points(state: State, events: list[Event]) -> bool:
    return not points(_played(events))


def _calls_anothers_ace(state: State, events: list[Event]) -> bool:
    card = state.calls[0].card
    return state.trump.steps[card] == ACE and card not in state.hands[LEARNER] + state.kitty.cards


def _awaits_the_other_copy(state: State, events: list[Event]) -> bool:
    return state.calls[0].is_open and state.calls[0].played > 0


def _helps_unseen(state: State, events: list[Event]) -> bool:
    return state.calls[0].is_open and points(_played(events)) > 0


def _leads(form: Form, state: State, events: list[Event]) -> bool:
    return units.shape(_played(events), state.trump) == (form,)


def _attackers_win(state: State, events: list[Event]) -> bool:
    seen = view(state, LEARNER)
    return seen.points >= seen.points_to_win


# Calls are explained in the fourth chapter, so the positions before it leave them out.
_NO_CALLS = _positions()
_BURIED = "6C 4C 3C QD 9D 6D 4D 3D"

_TRICKS = Lesson(
    _("Points and tricks"),
    "tutorial/points",
    (
        Exercise(
            _("Spades were led, and you play last. Take this trick and its 20 points."),
            partial(
                _NO_CALLS.playing,
                ("AS JS 3S AD", "8S 4D 6D JC", "10S 7D 8D QC", "KS 3D JD 9C", "4S 9D QD 8C"),
                *("1 play 8S", "2 play 10S", "3 play KS", "4 play 4S"),
            ),
            partial(takes_points, 20),
            _("The ace is the highest spade, so the 10 and the king are yours. You lead next."),
            _("That does not beat the king. Which of your spades does?"),
        ),
        Exercise(
            _("You attack, and cannot beat the dealer's ace. Give away no points."),
            partial(
                _NO_CALLS.playing,
                ("KC 5C QC 9D", "AC 4D 6D JS", "8C 7D 8D QS", "JC 3D JD 9S", "9C 9D QD 8S"),
                *("1 play AC", "2 play 8C", "3 play JC", "4 play 9C"),
            ),
            _gives_no_points,
            _("A queen is worth nothing, and your 15 points are kept for a better trick."),
            _("A 5, a 10 and a king are points, even though the 5 is your lowest card."),
        ),
    ),
)

_CALLING = Lesson(
    _("The kitty, and calling friends"),
    "tutorial/calling",
    (
        lessons.burial_exercise(_NO_CALLS),
        Exercise(
            _("You are the dealer, and have buried. Call an ace that only someone else can play."),
            partial(_NO_CALLS.burying, "BJ KH AS AS 9S AD AD KC 8C", _BURIED, f"0 bury {_BURIED}"),
            _calls_anothers_ace,
            _("Both aces of clubs are in other hands. Lead a club, and your friend can take it."),
            _("Look for the plain suit in which you hold no ace, and call its ace."),
        ),
        Exercise(
            _("You will lead your ace of spades at once. Make the other one find your friend."),
            partial(_NO_CALLS.burying, "BJ KH 8H AS 10S 4S JC 8C", _BURIED, f"0 bury {_BURIED}"),
            _awaits_the_other_copy,
            _("Your own ace is the first to be played, so whoever plays the second joins you."),
            _("Call the ace of spades, and remember that your own counts as the first."),
            plays_on=1,
        ),
    ),
)

_SIDES = Lesson(
    _("Who is on which side"),
    "tutorial/sides",
    (
        Exercise(
            _("The dealer called the first ace of spades. Join now, and save these 25 points."),
            partial(
                _positions(Call("AS", 1)).playing,
                ("AS QS 3S 9D", "10S 4D 6D JC", "5S 7D 8D QC", "KS 3D JD 9C", "4S 9D QD 8C"),
                *("1 play 10S", "2 play 5S", "3 play KS", "4 play 4S"),
            ),
            partial(makes, "friend"),
            _("You are the friend, and these points are safe. The other three are attackers."),
            _("You stay undecided, and the king takes 25 points. Play the called card."),
        ),
        Exercise(
            _(
                "The dealer called the second ace of spades, which you hold, and has led the"
                " first. Help the dealer, but do not show yourself yet."
            ),
            partial(
                _positions(Call("AS", 2)).playing,
                ("AS 10S 3S 9D", "AS 4D 6D JC", "6S 7D 8D QC", "JS 3D JD 9C", "4S 9D QD 8C"),
                *("1 play AS", "2 play 6S", "3 play JS", "4 play 4S"),
            ),
            _helps_unseen,
            _("The 10 is safe with the dealer, and your ace can still win a trick of its own."),
            _("Your ace would lose to the earlier one. Keep it, and give the dealer points."),
        ),
    ),
)

_WIDE_UNITS = Lesson(
    _("Triples, quads and wide tractors"),
    "tutorial/wide_units",
    (
        Exercise(
            _("There are three decks, and you lead. Play a tractor of triples."),
            partial(
                _positions(decks=3).playing,
                (
                    "KS KS KS 9S 9S 9S 8S 8S 8S",
                    "QS 6S 3S 4D 6D JC 8C 3H 5D",
                    "10S 5S 3S 8D JD QC 9C 4H 5D",
                    "7S 6S 5S 3D QD AC 8C 6H 7D",
                    "AS JS 4S 9D KD 5C JC 7H 7D",
                ),
            ),
            partial(_leads, Form.of(3, 2)),
            _("Two triples on neighbouring steps. Only another tractor of triples can beat it."),
            _("Choose six cards: two triples with no rank between them."),
        ),
        Exercise(
            _("A triple was led, and you have none. Follow it without giving away points."),
            partial(
                _positions(dealer=4, decks=3).playing,
                ("KS 10S 10S 8S 4S 4S", *["3D 4H 6D 7H 8D 9H"] * 3, "AS AS AS JD QD 9C"),
                "4 play AS AS AS",
            ),
            _gives_no_points,
            _("With no triple you owe a pair, but you may choose which, and the third card too."),
            _(
                "That is legal, but it gives away points. Choose a pair and a card that are"
                " worth none."
            ),
        ),
        Exercise(
            _("There are four decks. A quad of spades was led, and you have no spades. Ruff it."),
            partial(
                _positions(dealer=4, decks=4).playing,
                (
                    "AH AH KH KH 3H 3H 3H 3H",
                    *["3D 4H 6D 7H 8D 9H JS QS"] * 3,
                    "KS KS KS KS JD QD 9C 8C",
                ),
                "4 play KS KS KS KS",
            ),
            partial(makes, "ruff"),
            _("Even the lowest quad of trumps wins, because it has the same form as the lead."),
            _("Only a quad beats a quad. A tractor has as many cards, but not the same form."),
        ),
    ),
)

_LEVELS = Lesson(
    _("Levels and scores"),
    "tutorial/levels",
    (
        Exercise(
            _(
                "The friend is known, and you are an attacker. Your side has 70 points, and"
                " seat 4 has ruffed. Reach 80."
            ),
            partial(
                _positions(Call("AS", 1), dealer=4).playing,
                (
                    "KC 10C KS 7S 5S",
                    "AD AD 3S 9C JC",
                    "KD KD AS 8C QC",
                    "10D 10D 4H 8C QC",
                    "5D 5D 6S 9C JC",
                ),
                *("1 play AD AD", "2 play KD KD", "3 play 10D 10D", "4 play 5D 5D"),
                *("0 play KC 10C", "timer", "1 play 3S", "2 play AS", "3 play 4H", "4 play 6S"),
            ),
            _attackers_win,
            _("All the attackers' points are added together, so the three of you have won."),
            _("Seat 4 is an attacker too, and takes this trick. Give it enough points."),
        ),
        lessons.last_trick_exercise(_positions(Call("AS", 1, played=2, answered_by=2))),
    ),
)

LESSONS = (
    _TRICKS,
    lessons.trumps_lesson(_NO_CALLS),
    lessons.units_lesson(_NO_CALLS),
    _CALLING,
    _SIDES,
    _WIDE_UNITS,
    _LEVELS,
)
