"""Hong Kong mahjong behind the `Game` interface."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from games.core.inputs import Json, read
from games.core.moves import Action, Event, Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.traits import Traits
from games.core.views import Pile
from games.hongkong import asks, engine, payments, prompts, sampling, settlement, view
from games.hongkong.bots import baseline, candidates
from games.hongkong.bots.beginner import Beginner
from games.hongkong.bots.expert import Expert
from games.hongkong.bots.intermediate import Intermediate
from games.hongkong.coach import advice
from games.hongkong.coach.facts import WORTH_CLAIMS
from games.hongkong.lessons import LESSONS
from games.hongkong.pad import HongKongPad
from games.hongkong.patterns import NAMES, PATTERNS
from games.hongkong.phrases import PHRASES
from games.hongkong.questions import HongKongQuestionnaire
from games.hongkong.rules import LADDER_NAMES, LIABILITIES, TILE_SET, Rules
from games.hongkong.scorer import HongKongScorer
from games.hongkong.standing import Standing
from games.hongkong.state import State
from games.hongkong.view import HongKongView
from games.mahjong import tiles
from games.mahjong.game import MahjongGame, played_tiles, private_piles
from games.search.facts import Unit
from games.search.game import SearchGame
from games.search.master import Master


class HongKong(MahjongGame[Rules, State, HongKongView], SearchGame[Rules, State, HongKongView]):
    id = "hongkong"
    name = _("Hong Kong mahjong")
    summary = _("144 tiles, flowers and fan. Bots fill the empty seats.")
    revision = 1
    traits = Traits(
        levels=("intermediate", "beginner", "expert", "master"),
        one_at_a_time=True,
        opening_score=1000,
        coach="expert",
    )
    rules = Rules
    pad = HongKongPad()
    questionnaire = HongKongQuestionnaire()
    templates = ("games/hongkong", "games/mahjong")
    faces = tiles.FACES
    tile_set = TILE_SET
    panels = ("indicators",)
    patterns = PATTERNS
    pattern_names = NAMES
    plain_rules = tuple(Rules.from_json({"preset": key}) for key in Rules.presets)
    ladders = LADDER_NAMES
    liabilities = LIABILITIES
    outcomes = settlement.OUTCOMES
    lessons = LESSONS
    asks = {
        "score": asks.ask_score,
        "waits": asks.ask_waits,
        "advise": asks.ask_advise,
        "claim": asks.ask_claim,
        "settle": asks.ask_settle,
    }
    phrases = PHRASES
    scorer = HongKongScorer()
    master = Master(Expert(), "games.hongkong.bots.master:playouts")
    unit = Unit.CHIPS
    worth_claims = WORTH_CLAIMS
    bots = {
        "beginner": Beginner(),
        "intermediate": Intermediate(),
        "expert": Expert(),
        "master": master,
    }
    bot_ratings = {"beginner": 1420, "intermediate": 1500, "expert": 1565, "master": 1745}

    apply = staticmethod(engine.apply)
    waiting = staticmethod(prompts.waiting)
    preview = staticmethod(view.preview)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    explain = staticmethod(advice.advise)
    describe = staticmethod(advice.describe)
    merit = staticmethod(advice.merit)
    coach = staticmethod(advice.coach)
    assess = staticmethod(advice.assess)
    baseline = staticmethod(baseline.baseline)
    candidates = staticmethod(candidates.candidates)
    sample_state = staticmethod(sampling.sample_state)

    def rating_spread(self, rules: Rules) -> float:
        # These are the presets' own limits, because few hands reach a higher one.
        return payments.unit(rules, 10 if rules.is_old_style else 7)

    def gives_up_win(self, view: HongKongView, action: Action) -> bool:
        return bool(view.prompt and "win" in view.prompt.actions) and action != "win"

    def progress(self, rules: Rules, standing: Json) -> Text:
        wind = tiles.direction(standing["round_wind"])
        if rules.rounds and (run := standing.get("dealer_run")):
            return Text(_("%(wind)s round, dealer stays ×%(run)s"), wind=wind, run=run)
        return Text(_("%(wind)s round"), wind=wind)

    def fixes_seats(self, rules: Rules) -> bool:
        return bool(rules.rounds)

    def deal(self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random) -> Json:
        now = Standing.from_json(rules, standing) if standing else Standing()
        return self._shuffled_deal(rules, now.to_json(rules), rng)

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        rules = Rules.from_json(read(deal, "rules", dict))
        wall, now = self._read_wall(deal, rules), Standing.from_json(rules, deal)
        state, events = engine.start(rules, now.dealer, now.round_wind, wall)
        state.dealer_run, state.gains = now.dealer_run, now.gains
        return state, events

    def _tiles_in_play(self, rules: Rules) -> tuple[tiles.Tile, ...]:
        return rules.tile_set

    def can_hold(self, face: tiles.Tile) -> bool:
        return face not in tiles.BONUS

    def piles(self, state: State) -> list[Pile]:
        face_up = [*played_tiles(state.window, state.discards, state.melds), *chain(*state.flowers)]
        return [Pile(face_up), Pile(state.wall, frozenset()), *private_piles(state.hands)]
