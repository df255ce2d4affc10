"""Refereed Tractor as a `Game`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.cards.dealing import Stock
from games.cards.deck import RANKS
from games.cards.game import CardGame, hand_piles
from games.cards.kitty import Kitty
from games.core.inputs import Json, read, within
from games.core.moves import NAMED, Event, Phrase, Seat
from games.core.seating import Seating
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.traits import Traits
from games.core.views import Pile, Stacks
from games.shengji.trumps import TRUMPS, Trump
from games.tractor import actions, asks, engine, hints, preview, sampling, settlement, state, view
from games.tractor.bots import baseline, candidates
from games.tractor.bots.beginner import Beginner
from games.tractor.bots.expert import Expert
from games.tractor.bots.intermediate import Intermediate
from games.tractor.coach import advice
from games.tractor.lessons import LESSONS
from games.tractor.pad import TractorPad
from games.tractor.questions import TractorQuestionnaire
from games.tractor.rules import KITTY_SIZE, SEATING, Rules
from games.tractor.standing import Standing
from games.tractor.state import State
from games.tractor.view import TractorView


class Tractor(CardGame[Rules, State, TractorView]):
    id = "tractor"
    name = _("Tractor")
    summary = _("Two teams fight for tricks and points. The hall keeps the rules.")
    revision = 1
    traits = Traits(
        sizes=(SEATING.size,),
        levels=("intermediate", "beginner", "expert"),
        partnerships=True,
        plays_for_levels=True,
        coach="expert",
        bot_pause=0.7,
        claims=False,
        hints=True,
    )
    rules = Rules
    questionnaire = TractorQuestionnaire()
    pad = TractorPad()
    templates = ("games/tractor", "games/cards")
    panels = ("banner", "counter", "sorting", "trick")
    outcomes = settlement.OUTCOMES
    arrangements = {"suit": _("Sort")}
    lessons = LESSONS
    bots = {"beginner": Beginner(), "intermediate": Intermediate(), "expert": Expert()}
    asks = {
        "lead": asks.ask_lead,
        "follow": asks.ask_follow,
        "trick": asks.ask_trick,
        "result": asks.ask_result,
    }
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

    apply = staticmethod(engine.apply)
    waiting = staticmethod(state.waiting)
    preview = staticmethod(preview.preview)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    legal_actions = staticmethod(actions.legal_actions)
    candidates = staticmethod(candidates.candidates)
    sample_state = staticmethod(sampling.sample_state)
    hints = staticmethod(hints.hints)
    advise = staticmethod(advice.advise)
    coach = staticmethod(advice.coach)
    assess = staticmethod(advice.assess)
    baseline = staticmethod(baseline.baseline)

    def phrase(self, view: TractorView, event: Event) -> Phrase:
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

    def levels_reached(self, rules: Rules, standing: Json) -> dict[int, int]:
        return dict(enumerate(map(RANKS.index, Standing.from_json(standing, rules).levels)))

    def progress(self, rules: Rules, standing: Json) -> Text:
        return Text(_("Level %(level)s"), level=Standing.from_json(standing, rules).level)

    def fanfare(self, result: Json) -> str:
        return super().fanfare(result) or ("level_up" if result["details"]["gain"] else "")

    def seating(self, rules: Rules, size: int) -> Seating:
        return SEATING

    def deal_settings(
        self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        return standing or Standing().to_json() | {"first": rng.choice(SEATING.seats)}

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        rules, cards = self.read_deal(deal)
        standing = Standing.from_json(deal, rules)
        first = standing.dealer
        if first is None:
            first = within(read(deal, "first", int), SEATING.seats, "first")
        stock = Stock(cards[:-KITTY_SIZE], (first, *SEATING.after(first)), rules.deal_ms)
        kitty = Kitty(cards[-KITTY_SIZE:])
        return State(rules, standing, stock, kitty, Trump(standing.level)), [Event("deal")]

    def piles(self, state: State) -> list[Pile]:
        played = [card for trick in (*state.tricks, state.trick) if trick for card in trick.cards]
        return [Pile(played), state.stock.pile, state.kitty.pile, *hand_piles(state.hands)]

    def arrange(self, view: TractorView, arrangement: str) -> Stacks:
        return view.trump.grouped(view.hand)

    def keeps_order(self, before: TractorView, after: TractorView) -> bool:
        return before.trump == after.trump
