"""Finding Friends as a `Game`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.cards.deck import RANKS
from games.core.inputs import Json
from games.core.moves import Event, Phrase, Seat
from games.core.seating import Seating
from games.core.switches import Conflict
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.traits import Traits
from games.friends import asks, engine, sampling, settlement, view
from games.friends.bots import baseline, candidates
from games.friends.bots.beginner import Beginner
from games.friends.bots.expert import Expert
from games.friends.bots.intermediate import Intermediate
from games.friends.calls import CALL_NAMES
from games.friends.coach import advice
from games.friends.coach.labels import FriendsWording
from games.friends.lessons import LESSONS
from games.friends.questions import FriendsQuestionnaire
from games.friends.rules import SIZES, Rules
from games.friends.standing import Standing
from games.friends.state import State
from games.friends.view import FriendsView
from games.search.master import Master
from games.shengji.game import ASKS, ShengjiGame, stock_and_kitty
from games.shengji.trumps import Trump


class Friends(ShengjiGame[Rules, State, FriendsView]):
    id = "friends"
    name = _("Finding Friends")
    summary = _("Tractor for four to eight. Whoever plays a called card joins the dealer.")
    revision = 1
    traits = Traits(
        sizes=tuple(SIZES),
        levels=("intermediate", "beginner", "expert", "master"),
        plays_for_levels=True,
        fixed_seats=True,
        coach="expert",
        bot_pause=0.7,
        claims=False,
        hints=True,
    )
    rules = Rules
    wording = FriendsWording
    master = Master(Expert(), "games.friends.bots.master:playouts")
    bots = {
        "beginner": Beginner(),
        "intermediate": Intermediate(),
        "expert": Expert(),
        "master": master,
    }
    bot_ratings = {"beginner": 1400, "intermediate": 1500, "expert": 1760, "master": 1960}
    templates = ("games/friends", "games/shengji", "games/cards")
    public_panels = ("calls", "unmasking")
    panels = (*ShengjiGame.panels, *public_panels)
    questionnaire = FriendsQuestionnaire()
    lessons = LESSONS
    asks = {**ASKS, "lead": asks.ask_lead, "friends": asks.ask_friends, "result": asks.ask_result}
    phrases = {
        **ShengjiGame.phrases,
        "call": Phrase(_("%(name)s calls copy %(number)s of %(pieces)s"), sound="declare"),
        "friend": Phrase(
            _("%(name)s plays the called %(pieces)s, and is a friend"),
            _("Friend!"),
            sound="friend",
        ),
        "spent_call": Phrase(
            _("%(name)s plays the called %(pieces)s, which adds no friend"), sound="pass"
        ),
    }

    apply = staticmethod(engine.apply)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    sample_state = staticmethod(sampling.sample_state)
    candidates = staticmethod(candidates.candidates)
    explain = staticmethod(advice.advise)
    explainer = staticmethod(advice.explainer)
    describe = staticmethod(advice.describe)
    coach = staticmethod(advice.coach)
    assess = staticmethod(advice.assess)
    baseline = staticmethod(baseline.baseline)

    def sizes(self, rules: Rules) -> Sequence[int]:
        return (rules.players,)

    def resized(self, rules: Rules, size: int) -> Rules | None:
        try:
            return replace(rules, players=size) if size in SIZES else None
        except Conflict:
            return None

    def seating(self, rules: Rules, size: int) -> Seating:
        return Seating.alternating(size) if rules.has_fixed_teams else Seating(size)

    def phrase(self, view: FriendsView, event: Event) -> Phrase:
        phrase = super().phrase(view, event)
        if event.kind == "call" and event.number:
            return replace(phrase, spoken=CALL_NAMES[event.number])
        return phrase

    def levels_reached(self, rules: Rules, standing: Json) -> dict[int, int]:
        levels = Standing.from_json(standing, rules).levels
        return {rules.seating.team(seat): RANKS.index(level) for seat, level in enumerate(levels)}

    def progress(self, rules: Rules, standing: Json) -> Text:
        return Text(_("Level %(level)s"), level=Standing.from_json(standing, rules).level)

    def deal_settings(
        self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        return standing or Standing.opening(rules).to_json() | {
            "first": rng.randrange(rules.players)
        }

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        rules, cards = self.read_deal(deal)
        standing = Standing.from_json(deal, rules)
        stock, kitty = stock_and_kitty(deal, cards, standing.dealer, rules)
        return State(rules, standing, stock, kitty, Trump(standing.level)), [Event("deal")]
