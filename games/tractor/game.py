"""Refereed Tractor as a `Game`."""

from collections.abc import Sequence
from random import Random

from games.cards.deck import RANKS
from games.core.inputs import Json
from games.core.moves import Event, Seat
from games.core.seating import Seating
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.traits import Traits
from games.search.master import Master
from games.shengji.game import ASKS, ShengjiGame, stock_and_kitty
from games.shengji.trumps import Trump
from games.tractor import asks, engine, sampling, settlement, view
from games.tractor.bots import baseline, candidates
from games.tractor.bots.beginner import Beginner
from games.tractor.bots.expert import Expert
from games.tractor.bots.intermediate import Intermediate
from games.tractor.coach import advice
from games.tractor.coach.facts import TractorEstimate
from games.tractor.coach.labels import TractorWording
from games.tractor.lessons import LESSONS
from games.tractor.pad import TractorPad
from games.tractor.questions import TractorQuestionnaire
from games.tractor.rules import SEATING, Rules
from games.tractor.standing import Standing
from games.tractor.state import State
from games.tractor.view import TractorView


class Tractor(ShengjiGame[Rules, State, TractorView]):
    id = "tractor"
    name = _("Tractor")
    summary = _("Two teams fight for tricks and points. The hall keeps the rules.")
    revision = 1
    traits = Traits(
        sizes=(SEATING.size,),
        levels=("intermediate", "beginner", "expert", "master"),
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
    templates = ("games/tractor", "games/shengji", "games/cards")
    lessons = LESSONS
    wording = TractorWording
    worth_claims = (
        *ShengjiGame.worth_claims,
        TractorEstimate.WEAKER,
        TractorEstimate.WINS_MORE,
        TractorEstimate.BETTER_TOTAL,
    )
    master = Master(Expert(), "games.tractor.bots.master:playouts")
    bots = {
        "beginner": Beginner(),
        "intermediate": Intermediate(),
        "expert": Expert(),
        "master": master,
    }
    bot_ratings = {"beginner": 1220, "intermediate": 1500, "expert": 1595, "master": 1735}
    asks = {**ASKS, "result": asks.ask_result}

    apply = staticmethod(engine.apply)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    candidates = staticmethod(candidates.candidates)
    sample_state = staticmethod(sampling.sample_state)
    explain = staticmethod(advice.advise)
    explainer = staticmethod(advice.explainer)
    describe = staticmethod(advice.describe)
    coach = staticmethod(advice.coach)
    assess = staticmethod(advice.assess)
    baseline = staticmethod(baseline.baseline)

    def levels_reached(self, rules: Rules, standing: Json) -> dict[int, int]:
        return dict(enumerate(map(RANKS.index, Standing.from_json(standing, rules).levels)))

    def progress(self, rules: Rules, standing: Json) -> Text:
        return Text(_("Level %(level)s"), level=Standing.from_json(standing, rules).level)

    def seating(self, rules: Rules, size: int) -> Seating:
        return SEATING

    def deal_settings(
        self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        return standing or Standing().to_json() | {"first": rng.choice(SEATING.seats)}

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        rules, cards = self.read_deal(deal)
        standing = Standing.from_json(deal, rules)
        stock, kitty = stock_and_kitty(deal, cards, standing.dealer, rules)
        return State(rules, standing, stock, kitty, Trump(standing.level)), [Event("deal")]
