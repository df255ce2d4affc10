"""Taojiang's part of the scorer: its questions, and its count by the table's own functions."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

from games.core.moves import Seat
from games.core.scorer import Choice, Line, Outcome, PadState
from games.core.text import Reason, Refused, Text
from games.core.text import gettext_noop as _
from games.mahjong.scorer.answers import Answers, SeatName
from games.mahjong.scorer.base import MahjongScorer
from games.mahjong.scorer.entry import FULL_HAND, Entry
from games.mahjong.scorer.entry import Why as Impossible
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.shapes import melded
from games.mahjong.tiles import SUITED, Tile, count, without
from games.taojiang import payments, prompts, scoring
from games.taojiang.bots.plans import plans
from games.taojiang.rules import Rules, king_of
from games.taojiang.scoring import PATTERNS, By, Score, Setting

_WAYS: dict[str, str] = {
    By.DISCARD: _("On a discard"),
    By.DRAW: _("Self-draw"),
    By.KONG: _("On one's own kong tiles"),
    By.ROB: _("Robbing a kong"),
    By.KONG_DISCARD: _("On another's kong tiles"),
    By.FIRST_DRAW: _("On the first draw"),
    By.DEAL: _("On the deal"),
}
_FROM_THE_WINNER = (_("The winner"), _("The next seat"), _("Opposite seat"), _("The seat before"))
_BIRDS = {"1": "1·5·9", "2": "2·6", "3": "3·7", "4": "4·8"}
_KONG_WORTHS = (2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28)
"""A wait that is counted with `kong_win` can be worth any of these."""
_EARTH_OF = {king_of(tile): tile for tile in SUITED}


class Why(Reason):
    DEALT_SETS = _("A hand that won on the deal has no declared set.")
    DEALER_ONLY = _("Only the dealer can win on the deal.")
    DEALER_DRAWS = _("The dealer's first 14 tiles are dealt, not drawn.")
    DEALER_DECLARES = _("The dealer cannot declare ready.")
    DECLARED_CLAIMS = _("A hand that declared ready cannot chow or pung.")


class TaojiangScorer(MahjongScorer[Rules]):
    answer_keys = ("dealer", "by", "winner", "declared", "tile", "from", "worth", "bird")
    wait_keys = ("declared",)
    usual_ways = (By.DISCARD, By.DRAW)
    has_king = True

    def faces(self, rules: Rules) -> Collection[Tile]:
        return SUITED

    def check(self, rules: Rules, entry: Entry) -> None:
        super().check(rules, entry)
        if entry.king in melded(entry.melds):
            raise Refused(prompts.Why.KING_IN_MELD)

    def marked(self, entry: Entry) -> Mapping[Tile, str]:
        if entry.king not in _EARTH_OF:
            return {}
        return {_EARTH_OF[entry.king]: "earth", entry.king: "king"}

    def waits(self, rules: Rules, entry: Entry) -> Sequence[Tile]:
        return scoring.waits(entry.hand, _setting(rules, entry))

    def lacking(self, rules: Rules, entry: Entry) -> int:
        return min(plan.lacking(count(entry.hand)) for plan in plans(_setting(rules, entry)))

    def notes_on_waiting(self, rules: Rules, entry: Entry) -> Iterator[Text]:
        setting = _setting(rules, entry, entry.answers.get("declared") == "yes")
        if entry.hand.count(setting.earth) >= 2:
            yield Text(_("Three earth tiles in hand win after any draw, whatever the others are."))
        if entry.kongs and scoring.waits(entry.hand, setting):
            fan = scoring.penalty_fan(entry.hand, setting, after_kong=True)
            yield Text(
                _("If another wins on this hand's kong tiles, it pays for %(fan)s fan."), fan=fan
            )
        if rules.false_win:
            fan = scoring.penalty_fan(entry.hand, setting)
            yield Text(_("A false win with this hand pays each player %(fan)s."), fan=fan)

    def count(
        self, rules: Rules, entry: Entry, answers: Answers, pad: PadState | None
    ) -> Outcome | None:
        if entry.size != FULL_HAND or not entry.king:
            return None
        by = By(answers.way(_WAYS, By.DRAW))
        winner = _winner(answers, by, pad)
        declared = answers.confirm("declared", _("Declared ready (起手报听)"))
        _check_win(entry, by, declared, winner == answers.dealer if pad else None)
        tile = answers.winning_tile(entry, is_robbed=by is By.ROB)
        if by is By.ROB and tile == entry.king:
            raise Refused(prompts.Why.KING_IN_MELD)
        hand, setting = without(entry.hand, [tile]), _setting(rules, entry, declared)
        roles = [Text(_FROM_THE_WINNER[SEATING.distance(winner, seat)]) for seat in SEATS]
        if not (scored := scoring.score(hand, tile, by, setting)):
            if by.is_own or not (why := prompts.why_claim_fails(hand, tile, by, setting)):
                return None
            nothing = (0,) * SEATING.size
            return Outcome((), 0, winner, by, None, nothing, tuple(roles), objection=why.text)

        names: SeatName = (pad.names if pad and pad.names else roles).__getitem__
        payer = None if by.is_own else _payer(answers, by, winner, names)
        fan = _kong_worth(answers) if by is By.KONG_DISCARD else scored.fan
        bird = _bird(answers)
        changes = payments.for_win(rules, by, fan, winner, payer, bird)
        if payer is not None:
            roles = [roles[s] if s == winner else Text(_("Another player")) for s in SEATS]
            roles[payer] = Text(_("The discarder") if by is By.DISCARD else _("The kong's owner"))
        return Outcome(
            lines=tuple(_lines(scored)),
            total=scored.fan,
            winner=winner,
            by=by.value,
            payer=payer,
            changes=tuple(changes),
            roles=tuple(roles),
            notes=tuple(_notes(rules, by, fan, winner, bird)),
            groups=tuple(
                tuple(setting.king if piece.is_wild else piece.stands_for for piece in group)
                for group in scored.groups
            ),
        )


def _setting(rules: Rules, entry: Entry, declared: bool = False) -> Setting:
    assert entry.king
    return Setting(rules, _EARTH_OF[entry.king], entry.melds, declared)


def _winner(answers: Answers, by: By, pad: PadState | None) -> Seat:
    dealer = answers.dealer
    others = SEATING.after(dealer)
    seats = [dealer, *others] if by is By.DEAL else [*others, dealer]
    return answers.seat("winner", Text(_("The winner")), seats, partial(_pad_name, pad))


def _pad_name(pad: PadState | None, seat: Seat) -> Text | str:
    return pad.names[seat] if pad and pad.names else Text(_("Seat %(number)s"), number=seat + 1)


def _check_win(entry: Entry, by: By, declared: bool, is_dealer: bool | None) -> None:
    """Raise `Refused` if the hand cannot have won so. Only a pad knows whether the winner dealt."""
    if by is By.KONG and not entry.kongs:
        raise Refused(Impossible.KONG_NEEDED)
    if by is By.DEAL and entry.melds:
        raise Refused(Why.DEALT_SETS)
    if by is By.DEAL and is_dealer is False:
        raise Refused(Why.DEALER_ONLY)
    if by is By.FIRST_DRAW and is_dealer:
        raise Refused(Why.DEALER_DRAWS)
    if declared and (is_dealer or by is By.DEAL):
        raise Refused(Why.DEALER_DECLARES)
    if declared and len(entry.kongs) < len(entry.melds):
        raise Refused(Why.DECLARED_CLAIMS)


def _payer(answers: Answers, by: By, winner: Seat, names: SeatName) -> Seat:
    label = _("The discarder") if by is By.DISCARD else _("The kong's owner")
    return answers.seat("from", Text(label), SEATING.after(winner)[::-1], names)


def _kong_worth(answers: Answers) -> int:
    label = Text(_("The fan of the kong owner's hand"))
    choices = (Choice(str(fan), str(fan)) for fan in _KONG_WORTHS)
    return int(answers.choose("worth", label, choices, str(_KONG_WORTHS[0]), is_required=True))


def _bird(answers: Answers) -> Tile | None:
    """Return a tile of the bird's number. Its suit never matters."""
    choices = [*(Choice(*bird) for bird in _BIRDS.items()), Choice("none", Text(_("No bird")))]
    number = answers.choose("bird", Text(_("The bird")), choices, "none", is_required=True)
    return f"{number}m" if number in _BIRDS else None


def _lines(scored: Score) -> Iterator[Line]:
    patterns = {key: pattern for key, pattern in PATTERNS.items() if key in scored.patterns}
    for key, pattern in patterns.items():
        yield Line(key, Text(pattern.name), pattern.fan)
    if extra := scored.sum - sum(pattern.fan for pattern in patterns.values()):
        yield Line("together", Text(_("For the two together")), extra)
    if scored.hard:
        yield Line("hard", Text(_("Hard (硬庄)")), scored.fan // scored.sum, multiplies=True)


def _notes(rules: Rules, by: By, fan: int, winner: Seat, bird: Tile | None) -> Iterator[Text]:
    if by is By.KONG_DISCARD:
        yield Text(_("The kong's owner pays for their own hand's %(fan)s fan."), fan=fan)
    owed = " + ".join(map(str, payments.shares(fan, winner, bird).values()))
    words = _("With the bird, the shares are %(owed)s.") if bird else _("The shares are %(owed)s.")
    yield Text(words, owed=owed)
    if by is By.DISCARD and rules.discard_pays == "share":
        yield Text(_("The discarder pays only their own share."))
    elif not by.is_own:
        yield Text(_("One player pays all three shares."))
