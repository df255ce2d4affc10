"""`ShengjiGame`, the base class of the refereed games of the family."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from games.cards.dealing import Stock
from games.cards.deck import Card
from games.cards.game import CardGame, hand_piles
from games.cards.kitty import Kitty
from games.core.coaching import Advice
from games.core.facts import Claim
from games.core.inputs import Json, read, within
from games.core.moves import NAMED, Action, Event, Phrase, Seat
from games.core.seating import Seating
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.themes import Theme
from games.core.views import Pile, Stacks
from games.search.facts import Unit
from games.search.game import SearchGame
from games.shengji import actions, asks, hints, preview
from games.shengji.coach.explanations import Explainer
from games.shengji.coach.facts import Estimate
from games.shengji.coach.wording import Wording
from games.shengji.rules import ShengjiRules
from games.shengji.settlement import OUTCOMES
from games.shengji.state import Phase, ShengjiState, waiting
from games.shengji.trumps import TRUMPS
from games.shengji.view import ShengjiView

RulesT = TypeVar("RulesT", bound=ShengjiRules)
StateT = TypeVar("StateT", bound=ShengjiState)
ViewT = TypeVar("ViewT", bound=ShengjiView)

ASKS = {"lead": asks.ask_lead, "follow": asks.ask_follow, "trick": asks.ask_trick}


class ShengjiGame(CardGame[RulesT, StateT, ViewT], SearchGame[RulesT, StateT, ViewT]):
    """A game of declaring, burying and tricks. A subclass decides the sides and the result."""

    wording: Callable[[ViewT], Wording]
    explainer: Callable[[ViewT], Explainer[ViewT, Any]]
    unit = Unit.LEVELS
    worth_claims: tuple[Claim, ...] = (
        Estimate.COSTS,
        Estimate.AS_GOOD,
        Estimate.CLOSE,
        Estimate.ON_THE_WHOLE,
    )
    outcomes = OUTCOMES
    panels: tuple[str, ...] = ("banner", "counter", "sorting", "trick")
    arrangements = {"suit": _("Sort")}
    phrases = {
        "deal": Phrase(_("The deal begins"), sound="deal"),
        "dealt": Phrase(_("The deal is over")),
        "declare": Phrase(_("%(name)s declares %(pieces)s"), _("Trump!"), sound="declare"),
        "reinforce": Phrase(
            _("%(name)s reinforces with %(pieces)s"), sound="declare", spoken=_("Reinforced!")
        ),
        "overturn": Phrase(
            _("%(name)s overturns with %(pieces)s"), _("Overturn!"), sound="declare"
        ),
        "pass": Phrase(_("%(name)s does not declare"), routine=True),
        "turn_up": Phrase(_("Nobody declared, so the kitty turns up %(pieces)s"), sound="reveal"),
        "take": Phrase(_("%(name)s takes the kitty"), sound="draw"),
        "bury": Phrase(_("%(name)s has buried"), sound="tribute"),
        "lead": Phrase(_("%(name)s leads %(pieces)s"), sound="play", spoken=NAMED),
        "tractor": Phrase(_("%(name)s leads a tractor %(pieces)s"), _("Tractor!"), sound="run"),
        "throw": Phrase(_("%(name)s throws %(pieces)s"), _("Throw!"), sound="run"),
        "failed_throw": Phrase(
            _("%(name)s fails to throw %(pieces)s"), _("Throw failed"), sound="fault"
        ),
        "forced": Phrase(_("%(name)s must lead %(pieces)s"), sound="play", spoken=NAMED),
        "follow": Phrase(_("%(name)s plays %(pieces)s"), sound="play", spoken=NAMED),
        "ruff": Phrase(_("%(name)s ruffs with %(pieces)s"), _("Ruff!"), sound="ruff"),
        "over_ruff": Phrase(
            _("%(name)s over-ruffs with %(pieces)s"), _("Over-ruff!"), sound="ruff"
        ),
        "trick": Phrase(_("%(name)s takes the trick"), sound="trick"),
        "points": Phrase(_("%(name)s takes the trick, with %(number)s points"), sound="points"),
        "kitty": Phrase(_("The kitty was %(pieces)s"), sound="reveal"),
    }

    waiting = staticmethod(waiting)
    preview = staticmethod(preview.preview)
    legal_actions = staticmethod(actions.legal_actions)
    hints = staticmethod(hints.hints)

    def deck_count(self, rules: RulesT) -> int:
        return rules.deck_count

    def contrast(self, view: ViewT, move: Action, better: Action) -> list[Text]:
        return list(self.explainer(view).contrast(move, better))

    def name_move(self, view: ViewT, move: Advice, other: Advice) -> Text:
        return self.wording(view).move_name(move.action, other.action)

    def rating_spread(self, rules: RulesT) -> float:
        return 2

    def theme(self, view: ViewT) -> Theme:
        if view.phase is Phase.PLAY:
            return Theme.of_play(len(view.hand), not view.trick)
        return Theme.BURY if view.phase is Phase.BURYING else Theme.OTHER

    def phrase(self, view: ViewT, event: Event) -> Phrase:
        phrase = super().phrase(view, event)
        if event.kind == "lead" and view.trump.common_suit(event.pieces) == TRUMPS:
            return replace(phrase, spoken=_("Drawing trumps"))
        return phrase

    def levels_gained(self, result: Json) -> dict[Seat, int]:
        # A win that gains no level still scores one point, so the shares will not do.
        return {
            share["seat"]: result["details"]["gain"] * (1 if share["won"] else -1)
            for share in result.get("shares", ())
        }

    def fanfare(self, result: Json) -> str:
        return super().fanfare(result) or ("level_up" if result["details"]["gain"] else "")

    def piles(self, state: StateT) -> list[Pile]:
        played = [card for trick in state.history for card in trick.cards]
        return [Pile(played), state.stock.pile, state.kitty.pile, *hand_piles(state.hands)]

    def arrange(self, view: ViewT, arrangement: str) -> Stacks:
        return view.trump.grouped(view.hand)

    def keeps_order(self, before: ViewT, after: ViewT) -> bool:
        return before.trump == after.trump


def stock_and_kitty(
    deal: Json, cards: list[Card], dealer: Seat | None, rules: ShengjiRules
) -> tuple[Stock, Kitty]:
    """Divide the deck. The dealer is dealt first, or in a first hand the seat that `deal` names."""
    seating, size = Seating(rules.player_count), rules.kitty_size
    first = within(read(deal, "first", int), seating.seats, "first") if dealer is None else dealer
    order = (first, *seating.after(first))
    return Stock(cards[:-size], order, rules.deal_ms), Kitty(cards[-size:])
