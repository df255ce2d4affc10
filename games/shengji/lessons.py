"""The tutorial's positions, and the chapters and exercises that hold throughout the family.

The learner has seat 0, the level is 2, and hearts are trump once declaring is over.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from games.cards.dealing import Stock
from games.cards.deck import parse
from games.cards.kitty import Kitty
from games.core.lessons import LEARNER, Exercise, Lesson
from games.core.moves import TABLE, Action, Actor, Event
from games.core.text import gettext_noop as _
from games.shengji import scoring
from games.shengji.rules import ShengjiRules
from games.shengji.scoring import FIRST_LEVEL
from games.shengji.state import Phase, ShengjiState, timer
from games.shengji.trumps import Trump

_KITTY = "3C 3C 4C 4C 6C 7C 10C KC"
_FOLLOWERS = ("QS 6S 3S 4D 6D JC 8C 3H", "10S 5S 3S 8D JD QC 9C 4H", "7S 6S 5S 3D QD AC 8C 6H")


def table_fields(rules: ShengjiRules, hands: tuple[str, ...]) -> dict[str, Any]:
    """Return the fields of a `ShengjiState` after the deal, apart from its `standing`."""
    return {
        "rules": rules,
        "stock": Stock([], range(len(hands)), rules.deal_ms),
        "kitty": Kitty(parse(_KITTY)[: rules.kitty_size]),
        "trump": Trump(FIRST_LEVEL),
        "hands": {seat: parse(hand, rules.deck_count) for seat, hand in enumerate(hands)},
        "phase": Phase.LAST_CALL,
    }


@dataclass(frozen=True)
class Positions:
    """A maker of one game's positions. A move starts with its seat, or else is `timer`."""

    dealt: Callable[[tuple[str, ...]], ShengjiState]
    """This function returns a state in which those hands have just been dealt."""
    apply: Callable[[Any, Actor, Action], list[Event]]

    def declaring(self, hands: tuple[str, ...], *moves: str) -> ShengjiState:
        return self._after_moves(self.dealt(hands), moves)

    def burying(self, hand: str, kitty: str, *moves: str) -> ShengjiState:
        state = self._declared((hand, "", "", ""), Phase.BURYING, LEARNER)
        state.kitty = Kitty(parse(kitty))
        state.kitty.give(LEARNER, state.hands[LEARNER])
        return self._after_moves(state, moves)

    def playing(self, hands: tuple[str, ...], *moves: str) -> ShengjiState:
        leader = int(moves[0][0]) if moves else LEARNER
        return self._after_moves(self._declared(hands, Phase.PLAY, leader), moves)

    def _declared(self, hands: tuple[str, ...], phase: Phase, turn: int) -> ShengjiState:
        state = self.dealt(hands)
        state.trump, state.turned_up = Trump(FIRST_LEVEL, "H"), ("9H",)
        state.phase, state.turn = phase, turn
        return state

    def _after_moves(self, state: ShengjiState, moves: tuple[str, ...]) -> ShengjiState:
        for move in moves:
            if move == "timer" and (due := timer(state)):
                self.apply(state, TABLE, due.action)
            else:
                self.apply(state, int(move[0]), move[2:])
        return state


def makes(kind: str, state: ShengjiState, events: list[Event]) -> bool:
    return any(event.kind == kind and event.seat == LEARNER for event in events)


def takes_points(least: int, state: ShengjiState, events: list[Event]) -> bool:
    return sum(trick.points for trick in state.tricks if trick.winner == LEARNER) >= least


def _names_trump(suit: str, state: ShengjiState, events: list[Event]) -> bool:
    return state.trump.suit == suit


def _makes_a_void(state: ShengjiState, events: list[Event]) -> bool:
    trump = state.trump
    kept = {trump.suits[card] for card in state.hands[LEARNER]}
    is_sound = all(trump.height(card) < trump.height("AS") for card in state.kitty.cards)
    return is_sound and len(kept) < len(trump.suits_in_play)


def _throws(count: int, state: ShengjiState, events: list[Event]) -> bool:
    return any(event.kind == "throw" and len(event.pieces) >= count for event in events)


def _wins_kitty(times: int, state: ShengjiState, events: list[Event]) -> bool:
    last = state.tricks[-1]
    return (
        last.winner == LEARNER and scoring.multiplier(last.lead, state.trump, state.rules) >= times
    )


def trumps_lesson(positions: Positions) -> Lesson:
    return Lesson(
        _("Trumps and declaring"),
        "tutorial/trumps",
        (
            Exercise(
                _(
                    "An opponent has declared spades, and you hold only one. Overturn to your "
                    "long suit."
                ),
                partial(
                    positions.declaring,
                    ("2D 2D 2C 2C AD KD 9D 7D 4D 8S JH", "2S", "", ""),
                    "1 declare 2S",
                ),
                partial(_names_trump, "D"),
                _("A pair overturns a single card, and all your diamonds are now trumps."),
                _("Your long suit is not trump yet. Find it, and show its pair of level cards."),
            ),
            Exercise(
                _("You have no spades, and there are 20 points in this trick. Take them."),
                partial(
                    positions.playing,
                    ("2C 4H AD 9C", "AS 4D 6D JC", "10S 7D 8D QC", "KS 3D JD 9C"),
                    "1 play AS",
                    "2 play 10S",
                    "3 play KS",
                ),
                partial(takes_points, 20),
                _("Any trump beats a plain suit, and a level card is a trump whatever its suit."),
                _("A card of another plain suit never wins. Ruff with a gold card."),
            ),
        ),
    )


def units_lesson(positions: Positions) -> Lesson:
    return Lesson(
        _("Pairs, tractors and throws"),
        "tutorial/units",
        (
            Exercise(
                _("You lead. Find the tractor in your hand, and play it."),
                partial(positions.playing, ("KS KS 9S 9S 8S 8S 7D 7D", *_FOLLOWERS)),
                partial(makes, "tractor"),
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
                partial(positions.playing, ("AS AS KS JS 4S 9D 7D 5C", *_FOLLOWERS)),
                partial(_throws, 3),
                _("With both aces in your hand, no spade beats your king: an equal card does not."),
                _("Throw every spade that no unseen card can beat, and only those."),
            ),
        ),
    )


def burial_exercise(positions: Positions) -> Exercise:
    return Exercise(
        _("You are the dealer. Bury eight cards so as to empty a suit, keeping aces and trumps."),
        partial(positions.burying, "BJ 2S KH 8H AS 9S 7S 4S AC JC", "6S 3S 8C 6C 4C QD 9D 3D"),
        _makes_a_void,
        _("With no diamonds left, you can ruff the first time that they are led."),
        _("Keep both aces and every trump. Only one plain suit has no ace: bury all of it."),
    )


def last_trick_exercise(positions: Positions) -> Exercise:
    return Exercise(
        _("You attack, and lead these last two cards. Win the kitty four times over."),
        partial(positions.playing, ("LJ LJ", "AD 8S", "6D 9C", "BJ JS")),
        partial(_wins_kitty, 4),
        _(
            "A pair on the last trick multiplies the kitty by four, and one big joker "
            "cannot beat it."
        ),
        _("One at a time they multiply by two at best. Lead them together."),
        plays_on=3,
    )
