"""Hong Kong mahjong behind the Game protocol."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.core.game import Game
from games.core.inputs import BadInput, Json, one_of, read, within
from games.core.moves import NAMED, Action, Event, Phrase, Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.traits import Traits
from games.core.views import Pile
from games.hongkong import asks, engine, settlement, state, view
from games.hongkong.bots import baseline
from games.hongkong.coach import advice
from games.hongkong.lessons import LESSONS
from games.hongkong.rules import TILE_SET, Rules
from games.hongkong.scoring import PATTERNS
from games.hongkong.state import State
from games.hongkong.view import HongKongView
from games.mahjong import tiles
from games.mahjong.claims import SEATS
from games.mahjong.shapes import melded

_KONG, _WIN = _("Kong!"), _("Win!")


class HongKong(Game[Rules, State, HongKongView]):
    id = "hongkong"
    name = _("Hong Kong mahjong")
    summary = _("144 tiles, flowers and fan. Bots fill the empty seats.")
    revision = 1
    traits = Traits(
        levels=("intermediate", "beginner", "expert"),
        one_at_a_time=True,
        opening_score=1000,
        coach="expert",
    )
    rules = Rules
    templates = ("games/hongkong", "games/mahjong")
    faces = tiles.FACES
    patterns = PATTERNS
    outcomes = settlement.OUTCOMES
    lessons = LESSONS
    asks = {
        "score": asks.ask_score,
        "waits": asks.ask_waits,
        "claim": asks.ask_claim,
        "settle": asks.ask_settle,
    }
    phrases = {
        "deal": Phrase(_("%(name)s deals"), sound="deal"),
        "draw": Phrase(_("%(name)s draws"), routine=True, sound="draw"),
        "flower": Phrase(_("%(name)s lays out %(pieces)s"), _("Flower"), sound="flower"),
        "discard": Phrase(_("%(name)s discards %(pieces)s"), sound="discard", spoken=NAMED),
        "chow": Phrase(_("%(name)s chows %(pieces)s"), _("Chow!"), sound="chow"),
        "pung": Phrase(_("%(name)s pungs %(pieces)s"), _("Pung!"), sound="pung"),
        "kong": Phrase(_("%(name)s claims a kong %(pieces)s"), _KONG, sound="kong"),
        "concealed_kong": Phrase(
            _("%(name)s shows a concealed kong %(pieces)s"),
            _KONG,
            sound="kong",
            spoken=_("Concealed kong!"),
        ),
        "adding": Phrase(_("%(name)s adds %(pieces)s to a pung"), _KONG, sound="kong"),
        "added_kong": Phrase(_("%(name)s completes the kong %(pieces)s")),
        "win_discard": Phrase(
            _("%(name)s wins on the discard %(pieces)s"),
            _WIN,
            sound="win",
            spoken=_("Win on a discard!"),
        ),
        "win_robbed_kong": Phrase(
            _("%(name)s robs the kong of %(pieces)s"),
            _WIN,
            sound="win",
            spoken=_("Robbing the kong!"),
        ),
        "win_self_draw": Phrase(
            _("%(name)s draws %(pieces)s and wins"), _WIN, sound="win", spoken=_("Self-draw!")
        ),
        "win_kong_replacement": Phrase(
            _("%(name)s wins on the kong's replacement %(pieces)s"),
            _WIN,
            sound="win",
            spoken=_("Win on the kong!"),
        ),
        "exhausted": Phrase(
            _("The wall is empty: a drawn hand"), sound="exhausted", spoken=_("A drawn hand")
        ),
    }

    apply = staticmethod(engine.apply)
    waiting = staticmethod(state.waiting)
    preview = staticmethod(view.preview)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    advise = staticmethod(advice.advise)
    coach = staticmethod(advice.coach)
    assess = staticmethod(advice.assess)
    baseline = staticmethod(baseline.baseline)

    def gives_up_win(self, view: HongKongView, action: Action) -> bool:
        return bool(view.prompt and "win" in view.prompt.actions) and action != "win"

    def piece_name(self, face: tiles.Tile) -> Text:
        return tiles.name(face)

    def deal(self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random) -> Json:
        return {
            "revision": self.revision,
            "rules": rules.to_json(),
            **(standing or {"dealer": 0, "round_wind": tiles.WINDS[0]}),
            "wall": " ".join(rng.sample(TILE_SET, len(TILE_SET))),
        }

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        within(read(deal, "revision", int), range(1, self.revision + 1), "revision")
        wall = tiles.parse(read(deal, "wall", str))
        if Counter(wall) != Counter(TILE_SET):
            raise BadInput("wall must be the 144 tiles")
        return engine.start(
            Rules.from_json(read(deal, "rules", dict)),
            within(read(deal, "dealer", int), SEATS, "dealer"),
            one_of(read(deal, "round_wind", str), tiles.WINDS, "round_wind"),
            wall,
        )

    def can_hold(self, face: tiles.Tile) -> bool:
        return face not in tiles.BONUS

    def piles(self, state: State) -> list[Pile]:
        face_up = [state.window.tile] if state.window and state.window.robbing else []
        for seat in SEATS:
            face_up += state.discards[seat] + state.flowers[seat] + melded(state.melds[seat])
        return [
            Pile(face_up),
            Pile(state.wall, frozenset()),
            *(Pile(state.hands[seat], frozenset({seat})) for seat in SEATS),
        ]
