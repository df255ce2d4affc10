"""Turning a fact into its sentence."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable

from games.core.facts import Statement
from games.core.moves import Action, Seat
from games.core.text import Param, Text, listed
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.coach import labels
from games.shengji.coach.facts import Fact
from games.shengji.view import ShengjiView

_PLACEHOLDER = re.compile(r"%\((\w+)\)s")


class Wording(ABC):
    """The words for cards, moves and seats, as one seat reads them."""

    def __init__(self, view: ShengjiView) -> None:
        self.view = view

    @abstractmethod
    def seat_name(self, seat: Seat) -> Text: ...

    def label(self, move: Action) -> Text:
        return labels.label(self.view, move)

    def say(self, fact: Fact) -> Statement:
        names = _PLACEHOLDER.findall(fact.claim.value)
        return Statement(fact, **{name: self.param(name, fact) for name in names})

    def say_all(self, facts: Iterable[Fact]) -> tuple[Text, ...]:
        return tuple(map(self.say, facts))

    def param(self, name: str, fact: Fact) -> Param:
        """Return what fills a placeholder. One that is not listed is a plain field of the fact."""
        match name:
            case "cards":
                return words.named(fact.cards)
            case "suit":
                return words.suit(fact.suit)
            case "suits":
                return listed([words.suit(suit) for suit in fact.suits])
            case "seats" | "who":
                return listed([self.seat_name(seat) for seat in fact.seats])
            case "chance" | "otherwise":
                return labels.percent(getattr(fact, name))
            case "even":
                return f"{fact.even:.1f}"
            case "mine":
                return self.move_name(fact.move, fact.rival_move)
            case "best" | "rival":
                return self.move_name(fact.rival_move, fact.move)
            case "reason" if fact.reason:
                return self.say(fact.reason)
        value: Param = getattr(fact, name)
        return value

    def move_name(self, move: Action | None, other: Action | None) -> Text:
        """Return the words that follow "You chose". A burial is named by how it differs, and so is
        a long play whose name would be the other's too.
        """
        verb, *chosen = (move or "pass").split()
        cards = () if verb == "pass" else self.view.trump.in_order(chosen)
        if verb == "pass":
            return Text(_("to wait for more cards") if self.view.dealing else _("not to declare"))
        if verb == "declare":
            return Text(_("to show %(cards)s"), cards=words.named(cards))
        own = list((Counter(cards) - Counter(other.split())).elements()) if other else []
        if verb == "play" and own and self.move_name(other, None) == words.named(cards):
            return Text(_("the play with %(cards)s"), cards=words.named(own, len(own)))
        if verb == "play":
            return words.named(cards)
        if own:
            return Text(_("to bury %(cards)s"), cards=words.named(own, len(own)))
        return Text(_("that burial"))
