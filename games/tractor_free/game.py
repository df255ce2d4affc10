"""The free table as a `Game`."""

from collections.abc import Sequence
from itertools import groupby
from random import Random

from games.cards.dealing import Stock
from games.cards.deck import SUIT
from games.cards.game import CardGame, hand_piles
from games.cards.kitty import Kitty
from games.core.inputs import BadInput, Json, read_list, within
from games.core.moves import NAMED, Event, Phrase, Seat
from games.core.results import Result
from games.core.text import gettext_noop as _
from games.core.traits import Traits
from games.core.views import Pile, Stacks
from games.tractor_free import actions, engine, preview, sampling, settlement, state, view
from games.tractor_free.questions import FreeQuestionnaire
from games.tractor_free.rules import SIZES, Rules
from games.tractor_free.state import Phase, State
from games.tractor_free.view import FreeView

_TAKEN_BACK = _("Taken back")


class FreeTractor(CardGame[Rules, State, FreeView]):
    id = "tractor_free"
    name = _("Tractor, free table")
    summary = _("Two to eight people, by your own rules. The hall only deals and shows.")
    revision = 1
    traits = Traits(
        sizes=tuple(SIZES),
        grace=120,
        join_mid_hand=False,
        turn_seconds=None,
        hosted=True,
        claims=False,
        refereed=False,
    )
    rules = Rules
    questionnaire = FreeQuestionnaire()
    templates = ("games/tractor_free", "games/cards")
    panels = ("banner", "sorting")
    outcomes = settlement.OUTCOMES
    arrangements = {"suit": _("Sort")}
    asks = {}
    phrases = {
        "deal": Phrase(_("The deal begins"), sound="deal"),
        "show": Phrase(_("%(name)s shows %(pieces)s"), sound="declare", spoken=NAMED),
        "dealt": Phrase(_("The deal is over")),
        "named": Phrase(_("%(name)s takes the kitty"), sound="draw"),
        "bury": Phrase(_("%(name)s has buried"), _("Buried"), sound="tribute"),
        "round": Phrase(_("Round %(number)s")),
        "play": Phrase(_("%(name)s plays %(pieces)s"), sound="play", spoken=NAMED),
        "pass": Phrase(_("%(name)s passes this turn"), sound="pass", spoken=_("I pass")),
        "take_back": Phrase(_("%(name)s takes back %(pieces)s"), _TAKEN_BACK, sound="draw"),
        "take_back_pass": Phrase(_("%(name)s takes back a pass"), _TAKEN_BACK),
        "out": Phrase(_("%(name)s has no cards left"), _("Out!"), sound="out"),
        "kitty": Phrase(_("The kitty was %(pieces)s"), sound="reveal"),
        "left": Phrase(_("%(name)s left the table")),
        "finished": Phrase(_("The hand is over"), sound="trick"),
    }

    apply = staticmethod(engine.apply)
    waiting = staticmethod(state.waiting)
    preview = staticmethod(preview.preview)
    view = staticmethod(view.view)
    legal_actions = staticmethod(actions.legal_actions)
    candidates = staticmethod(actions.candidates)
    sample_state = staticmethod(sampling.sample_state)
    result = staticmethod(settlement.result)

    def sizes(self, rules: Rules) -> Sequence[int]:
        return rules.sizes

    def deck_count(self, rules: Rules) -> int:
        return rules.decks

    def deal_settings(
        self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        return {"seats": sorted(seats)}

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        rules, cards = self.read_deal(deal)
        seats = [
            within(n, self.traits.seats, "each of seats") for n in read_list(deal, "seats", int)
        ]
        if len(seats) not in SIZES or seats != sorted(set(seats)):
            raise BadInput("seats must be two to eight different seats, in order")
        if len(seats) < rules.decks:
            raise BadInput(f"{rules.decks} decks need at least {rules.decks} seats")
        stock, kitty = Stock(cards[: -rules.kitty], seats, rules.deal_ms), cards[-rules.kitty :]
        first = State({s: [] for s in seats}, stock, Kitty(kitty), seats[0], decks=rules.decks)
        return first, [Event("deal")]

    def piles(self, state: State) -> list[Pile]:
        played = [card for turn in state.turns for card in turn.cards]
        return [Pile(played), state.stock.pile, state.kitty.pile, *hand_piles(state.hands)]

    def was_played_out(self, result: Result) -> bool:
        return result.shares[0].outcome == "played"

    def arrange(self, view: FreeView, arrangement: str) -> Stacks:
        return tuple(tuple(suit) for _, suit in groupby(view.hand, SUIT.__getitem__))

    def keeps_order(self, before: FreeView, after: FreeView) -> bool:
        return len(after.hand) <= len(before.hand) or before.phase is Phase.PLAYING
