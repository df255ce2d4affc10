"""Taojiang mahjong behind the Game protocol."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.core.coaching import Advice, Coaching, Verdict
from games.core.game import Game
from games.core.inputs import BadInput, Json, checked, read, read_list, within
from games.core.moves import NAMED, Action, Event, Phrase, Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.traits import Traits
from games.core.views import Pile
from games.mahjong import tiles
from games.mahjong.claims import SEATS
from games.mahjong.shapes import melded
from games.mahjong.turns import dealt_hands
from games.taojiang import asks, engine, lessons, offers, settlement, view, wall
from games.taojiang.asks import read_dice
from games.taojiang.bots import baseline
from games.taojiang.rules import MATCH_HANDS, TILE_SET, Rules
from games.taojiang.scoring import PATTERNS
from games.taojiang.state import State
from games.taojiang.view import TaojiangView

MOST_KONGS = 16
_KONG, _WIN = _("Kong!"), _("Win!")
_DRAWN = Phrase(_("%(name)s draws %(pieces)s and wins"), _WIN, sound="win", spoken=_("Self-draw!"))


class Taojiang(Game[Rules, State, TaojiangView]):
    id = "taojiang"
    name = _("Taojiang mahjong")
    summary = _("Dice turn up the king, a kong draws three, and the bird doubles.")
    revision = 1
    traits = Traits(
        levels=("intermediate", "beginner", "expert"),
        coach="expert",
        one_at_a_time=True,
        fixed_seats=True,
    )
    rules = Rules
    templates = ("games/taojiang", "games/mahjong")
    panels = ("wall", "ritual", "sheet")
    public_panels = ("wall",)
    faces = tiles.SUITED
    patterns = PATTERNS
    lessons = lessons.LESSONS
    outcomes = settlement.OUTCOMES
    asks = {
        "setup": asks.ask_setup,
        "score": asks.ask_score,
        "ready": asks.ask_ready,
        "pay": asks.ask_pay,
    }
    phrases = {
        "deal": Phrase(_("%(name)s deals"), sound="deal"),
        "dice": Phrase(_("%(name)s throws the dice: %(number)s"), sound="dice"),
        "earth": Phrase(_("The earth tile is %(pieces)s"), sound="reveal"),
        "king": Phrase(_("The king is %(pieces)s"), spoken=_("The king: %(pieces)s")),
        "declare": Phrase(_("%(name)s declares ready"), _("Ready!"), sound="declare"),
        "draw": Phrase(_("%(name)s draws"), routine=True, sound="draw"),
        "draw_earth": Phrase(_("%(name)s draws the earth tile %(pieces)s"), sound="draw"),
        "discard": Phrase(_("%(name)s discards %(pieces)s"), sound="discard", spoken=NAMED),
        "chow": Phrase(_("%(name)s chows %(pieces)s"), _("Chow!"), sound="chow"),
        "pung": Phrase(_("%(name)s pungs %(pieces)s"), _("Pung!"), sound="pung"),
        "kong": Phrase(_("%(name)s claims a kong %(pieces)s"), _KONG, sound="kong"),
        "concealed_kong": Phrase(
            _("%(name)s lays a kong face down"), _KONG, sound="kong", spoken=_("Concealed kong!")
        ),
        "adding": Phrase(_("%(name)s adds %(pieces)s to a pung"), _KONG, sound="kong"),
        "kong_tiles": Phrase(_("%(name)s turns up %(pieces)s"), sound="reveal"),
        "locked": Phrase(_("%(name)s is now locked")),
        "win_deal": Phrase(
            _("%(name)s wins on the deal"), _WIN, sound="win", spoken=_("Win on the deal!")
        ),
        "win_first_draw": _DRAWN,
        "win_draw": _DRAWN,
        "win_kong": Phrase(
            _("%(name)s wins on their kong's %(pieces)s"),
            _WIN,
            sound="win",
            spoken=_("Win on the kong!"),
        ),
        "win_discard": Phrase(
            _("%(name)s wins on the discard %(pieces)s"),
            _WIN,
            sound="win",
            spoken=_("Win on a discard!"),
        ),
        "win_rob": Phrase(
            _("%(name)s robs the kong of %(pieces)s"),
            _WIN,
            sound="win",
            spoken=_("Robbing the kong!"),
        ),
        "win_kong_discard": Phrase(
            _("%(name)s wins on another's kong tile %(pieces)s"),
            _WIN,
            sound="win",
            spoken=_("Win on another's kong!"),
        ),
        "bird": Phrase(_("The bird is %(pieces)s"), sound="bird", spoken=_("The bird: %(pieces)s")),
        "hit": Phrase(_("It hits %(name)s"), routine=True),
        "false_win": Phrase(_("%(name)s calls a false win"), _("False win!"), sound="fault"),
        "exhausted": Phrase(
            _("The wall is down to its last tiles: a drawn hand"),
            sound="exhausted",
            spoken=_("A drawn hand"),
        ),
    }

    apply = staticmethod(engine.apply)
    waiting = staticmethod(offers.waiting)
    preview = staticmethod(view.preview)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    baseline = staticmethod(baseline.baseline)

    # `advice` is imported late because it brings NumPy, which only a process that thinks needs.
    def advise(self, view: TaojiangView, level: str) -> list[Advice]:
        from games.taojiang.coach.advice import advise

        return advise(view, level)

    def coach(self, view: TaojiangView) -> Coaching:
        from games.taojiang.coach.advice import coach

        return coach(view)

    def assess(self, view: TaojiangView, action: Action) -> Verdict | None:
        from games.taojiang.coach.advice import assess

        return assess(view, action)

    def gives_up_win(self, view: TaojiangView, action: Action) -> bool:
        return view.has_win and action != offers.WIN

    def piece_name(self, face: tiles.Tile) -> Text:
        return tiles.name(face)

    def deal(self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random) -> Json:
        return {
            "revision": self.revision,
            "rules": rules.to_json(),
            **(standing or {"dealer": 0, "sheet": []}),
            "wall": " ".join(rng.sample(TILE_SET, len(TILE_SET))),
            "dice": [[rng.randint(1, 6), rng.randint(1, 6)] for _ in range(1 + MOST_KONGS)],
        }

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        within(read(deal, "revision", int), range(1, self.revision + 1), "revision")
        built = tiles.parse(read(deal, "wall", str))
        if Counter(built) != Counter(TILE_SET):
            raise BadInput("wall must be the 108 tiles")
        throws = [read_dice(_numbers(pips), "a throw") for pips in read_list(deal, "dice", list)]
        sheet = tuple(tuple(_numbers(row)) for row in read_list(deal, "sheet", list))
        if len(throws) != 1 + MOST_KONGS:
            raise BadInput(f"dice must be {1 + MOST_KONGS} throws")
        if len(sheet) >= MATCH_HANDS or any(len(row) != len(SEATS) for row in sheet):
            raise BadInput(f"sheet must be fewer than {MATCH_HANDS} rows of four")
        dealer = within(read(deal, "dealer", int), SEATS, "dealer")
        rules, setup = Rules.from_json(read(deal, "rules", dict)), wall.Setup(dealer, throws[0])
        left, hands = wall.after_deal(built, setup), dealt_hands(built, dealer)
        state = State(rules, setup, sheet, left, hands, throws[1:], turn=dealer)
        return state, [Event("deal", dealer), Event("dice", dealer, number=sum(setup.dice))]

    def piles(self, state: State) -> list[Pile]:
        face_up = [state.window.tile] if state.window and state.window.robbing else []
        face_up += [state.bird] if state.bird else []
        for seat in SEATS:
            face_up += state.discards[seat] + melded(state.melds[seat])
        earth = [state.wall.earth] * state.wall.has_earth
        return [
            Pile(face_up + earth),
            Pile(state.wall.face_down, frozenset()),
            *(Pile(state.hands[seat], frozenset({seat})) for seat in SEATS),
            *(Pile(state.face_down[seat], frozenset({seat})) for seat in SEATS),
        ]


def _numbers(values: list[object]) -> list[int]:
    return [checked(value, int, "each number of dice and sheet") for value in values]
