"""Refereed Tractor behind the Game protocol."""

from collections.abc import Sequence
from random import Random

from games import cards
from games.dealing import Stock
from games.inputs import Json, read, within
from games.kitty import Kitty
from games.protocol import Game
from games.teams import SEATS, after
from games.text import Text, gettext_noop
from games.tractor import asks, engine, preview, settlement, state, view
from games.tractor.bots import advice, baseline
from games.tractor.lessons import LESSONS
from games.tractor.levels import Standing
from games.tractor.rules import KITTY_SIZE, Rules
from games.tractor.state import State
from games.tractor.trumps import Trump
from games.tractor.view import TractorView
from games.values import Event, Phrase, Pile, Seat, Stacks, Traits


class Tractor(Game[Rules, State, TractorView]):
    id = "tractor"
    name = gettext_noop("Tractor")
    summary = gettext_noop("Two teams fight for tricks and points. The hall keeps the rules.")
    revision = 1
    traits = Traits(
        levels=("intermediate", "beginner", "expert"),
        partnerships=True,
        coach="expert",
        bot_pause=0.7,
        claims=False,
    )
    rules = Rules
    templates = ("games/tractor", "games/cards")
    panels = ("banner", "counter", "sorting", "trick")
    faces = cards.FACES
    outcomes = settlement.OUTCOMES
    arrangements = {"suit": gettext_noop("Sort")}
    lessons = LESSONS
    asks = {
        "lead": asks.ask_lead,
        "follow": asks.ask_follow,
        "trick": asks.ask_trick,
        "result": asks.ask_result,
    }
    phrases = {
        "deal": Phrase(gettext_noop("The deal begins")),
        "dealt": Phrase(gettext_noop("The deal is over")),
        "declare": Phrase(gettext_noop("%(name)s declares %(pieces)s"), gettext_noop("Trump!")),
        "reinforce": Phrase(gettext_noop("%(name)s reinforces with %(pieces)s")),
        "overturn": Phrase(
            gettext_noop("%(name)s overturns with %(pieces)s"), gettext_noop("Overturn!")
        ),
        "pass": Phrase(gettext_noop("%(name)s does not declare"), routine=True),
        "turn_up": Phrase(gettext_noop("Nobody declared, so the kitty turns up %(pieces)s")),
        "take": Phrase(gettext_noop("%(name)s takes the kitty")),
        "bury": Phrase(gettext_noop("%(name)s has buried")),
        "lead": Phrase(gettext_noop("%(name)s leads %(pieces)s")),
        "tractor": Phrase(
            gettext_noop("%(name)s leads a tractor %(pieces)s"), gettext_noop("Tractor!")
        ),
        "throw": Phrase(gettext_noop("%(name)s throws %(pieces)s"), gettext_noop("Throw!")),
        "failed_throw": Phrase(
            gettext_noop("%(name)s fails to throw %(pieces)s"), gettext_noop("Throw failed")
        ),
        "forced": Phrase(gettext_noop("%(name)s must lead %(pieces)s")),
        "follow": Phrase(gettext_noop("%(name)s plays %(pieces)s")),
        "ruff": Phrase(gettext_noop("%(name)s ruffs with %(pieces)s"), gettext_noop("Ruff!")),
        "over_ruff": Phrase(
            gettext_noop("%(name)s over-ruffs with %(pieces)s"), gettext_noop("Over-ruff!")
        ),
        "trick": Phrase(gettext_noop("%(name)s takes the trick")),
        "points": Phrase(gettext_noop("%(name)s takes the trick, with %(number)s points")),
        "kitty": Phrase(gettext_noop("The kitty was %(pieces)s")),
    }

    apply = staticmethod(engine.apply)
    waiting = staticmethod(state.waiting)
    preview = staticmethod(preview.preview)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    advise = staticmethod(advice.advise)
    coach = staticmethod(advice.coach)
    assess = staticmethod(advice.assess)
    baseline = staticmethod(baseline.baseline)

    def piece_name(self, face: cards.Card) -> Text:
        return cards.name(face)

    def deal(self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random) -> Json:
        deck = cards.shuffled_deck(rng)
        standing = standing or Standing().to_json() | {"first": rng.choice(SEATS)}
        return {"revision": self.revision, "rules": rules.to_json(), **standing, "deck": deck}

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        within(read(deal, "revision", int), range(1, self.revision + 1), "revision")
        deck, rules = cards.read_deck(deal), Rules.from_json(read(deal, "rules", dict))
        standing = Standing.from_json(deal, rules)
        first = standing.dealer
        if first is None:
            first = within(read(deal, "first", int), SEATS, "first")
        stock = Stock(deck[:-KITTY_SIZE], (first, *after(first)), rules.deal_ms)
        kitty = Kitty(deck[-KITTY_SIZE:])
        return State(rules, standing, stock, kitty, Trump(standing.level)), [Event("deal")]

    def piles(self, state: State) -> list[Pile]:
        played = [card for trick in (*state.tricks, state.trick) if trick for card in trick.cards]
        hands = (Pile(hand, frozenset({seat})) for seat, hand in state.hands.items())
        return [Pile(played), state.stock.pile, state.kitty.pile, *hands]

    def arrange(self, view: TractorView, arrangement: str) -> Stacks:
        return view.trump.grouped(view.hand)

    def keeps_order(self, before: TractorView, after: TractorView) -> bool:
        return before.trump == after.trump
