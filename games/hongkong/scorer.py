"""Hong Kong's part of the scorer: its questions, and its count by the table's own functions."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from games.core.coaching import Advice
from games.core.moves import Seat
from games.core.scorer import Choice, Line, Outcome, PadState
from games.core.text import Reason, Refused, Text
from games.core.text import gettext_noop as _
from games.hongkong import scorer_payments, scoring
from games.hongkong.coach import lone_hand
from games.hongkong.patterns import FLOWER_WINS, fan_table
from games.hongkong.rules import Rules, shanten, waits
from games.hongkong.scoring import Score
from games.hongkong.setting import By, Setting, ways_to_win
from games.mahjong.scorer.answers import Answers, SeatName
from games.mahjong.scorer.base import MahjongScorer
from games.mahjong.scorer.entry import FULL_HAND, Entry
from games.mahjong.scorer.entry import Why as Impossible
from games.mahjong.seating import SEATING, seat_wind
from games.mahjong.tiles import WINDS, Tile, direction

_WAYS = {
    By.DISCARD: _("On a discard"),
    By.SELF_DRAW: _("Self-draw"),
    By.KONG_REPLACEMENT: _("Kong replacement"),
    By.ROBBED_KONG: _("Robbing a kong"),
    By.KONG_ON_KONG: _("Kong on kong"),
    By.FLOWERS: _("On the flowers"),
}


class Why(Reason):
    TWO_KONGS = _("Kong on kong needs two kongs in the hand.")
    FEW_FLOWERS = _("A win on the flowers needs seven or eight of them.")
    NO_FLOWER_WINS = _("Under these rules, flowers do not win by themselves.")
    FIRST_TURN_SETS = _("A win on the first turn comes before any set or kong.")
    FIRST_TURN_SEAT = _(
        "On the first turn the dealer wins on the dealt tiles, or another player on the discard."
    )
    FIRST_AND_LAST = _("The wall cannot be empty on the first turn.")


class HongKongScorer(MahjongScorer[Rules]):
    answer_keys = (
        *("dealer", "by", "winner", "round", "tile", "first", "last", "passed"),
        *scorer_payments.KEYS,
    )
    wait_keys = ("dealer", "winner", "round")
    set_keys = scorer_payments.SET_KEYS
    usual_ways = (By.DISCARD, By.SELF_DRAW)

    def faces(self, rules: Rules) -> Collection[Tile]:
        return frozenset(rules.tile_set)

    def known_to(self, pad: PadState) -> Mapping[str, str]:
        return {**super().known_to(pad), "round": pad.standing["round_wind"]}

    def waits(self, rules: Rules, entry: Entry) -> Sequence[Tile]:
        return waits(rules, entry.hand, entry.melds)

    def lacking(self, rules: Rules, entry: Entry) -> int:
        return shanten(rules, entry.hand, entry.melds) + 1

    def advise(self, rules: Rules, entry: Entry, pad: PadState | None) -> Sequence[Advice]:
        answers = Answers(entry.answers)
        holder = _winner(answers, By.DISCARD, _names(answers.dealer, pad), pad)
        winds = seat_wind(answers.dealer, holder), _round_wind(answers)
        return lone_hand.discards(entry.hand, Setting(rules, entry.melds, entry.flowers, *winds))

    def count(
        self, rules: Rules, entry: Entry, answers: Answers, pad: PadState | None
    ) -> Outcome | None:
        by = _way(rules, entry, answers)
        if by is not By.FLOWERS and entry.size != FULL_HAND:
            return None
        _check_kongs(entry, by)
        names = _names(answers.dealer, pad)
        winner = _winner(answers, by, names, pad)
        wind, round_wind = seat_wind(answers.dealer, winner), _round_wind(answers)
        tile, is_first, is_last = None, False, False
        if by is not By.FLOWERS:
            tile = answers.winning_tile(entry, is_robbed=by is By.ROBBED_KONG)
            if rules.is_old_style:
                is_first, is_last = _moment(entry, answers, by, winner)
        setting = Setting(rules, entry.melds, entry.flowers, wind, round_wind, is_last, is_first)
        if not (scored := scoring.score(entry.hand, by, setting, tile)):
            return None
        table = fan_table(rules)
        unpaid = Outcome(
            lines=tuple(Line(k, Text(table[k].name), fan) for k, fan in scored.patterns.items()),
            total=scored.fan,
            winner=winner,
            by=by.value,
            payer=None,
            changes=(0,) * SEATING.size,
            roles=(Text(_("Another player")),) * SEATING.size,
            minimum=rules.min_fan if scored.groups else None,
            objection=_objection(rules, answers, scored, by, tile),
            groups=scored.groups,
        )
        if not unpaid.wins:
            return unpaid
        return scorer_payments.paid(unpaid, setting, entry, answers, names, is_for_pad=bool(pad))


def _way(rules: Rules, entry: Entry, answers: Answers) -> By:
    has_flower_win = FLOWER_WINS.get(len(entry.flowers)) in fan_table(rules)
    in_book = ways_to_win(rules)
    ways: dict[str, str] = {by: label for by, label in _WAYS.items() if by in in_book}
    is_assumed = has_flower_win and entry.size != FULL_HAND
    by = By(answers.way(ways, By.FLOWERS if is_assumed else By.DISCARD))
    if by is By.FLOWERS and not has_flower_win:
        raise Refused(
            Why.FEW_FLOWERS if rules.flowers and rules.flower_wins else Why.NO_FLOWER_WINS
        )
    return by


def _check_kongs(entry: Entry, by: By) -> None:
    if by is By.KONG_REPLACEMENT and not entry.kongs:
        raise Refused(Impossible.KONG_NEEDED)
    if by is By.KONG_ON_KONG and len(entry.kongs) < 2:
        raise Refused(Why.TWO_KONGS)


def _names(dealer: Seat, pad: PadState | None) -> SeatName:
    return pad.names.__getitem__ if pad and pad.names else partial(_wind_name, dealer)


def _wind_name(dealer: Seat, seat: Seat) -> Text:
    wind = direction(seat_wind(dealer, seat))
    return Text(_("%(wind)s (dealer)"), wind=wind) if seat == dealer else wind


def _winner(answers: Answers, by: By, names: SeatName, pad: PadState | None) -> Seat:
    """Return the winner's seat. Three hands in four are not the dealer's, so that is assumed."""
    dealer, others = answers.dealer, SEATING.after(answers.dealer)
    is_dealt = by is By.SELF_DRAW and answers.foresee("first") == "yes"
    label = Text(_("The winner") if pad else _("Seat wind"))
    return answers.seat(
        "winner", label, [dealer, *others] if is_dealt else [*others, dealer], names
    )


def _round_wind(answers: Answers) -> Tile:
    choices = (Choice(wind, direction(wind)) for wind in WINDS)
    return answers.choose("round", Text(_("Round wind")), choices, WINDS[0], is_common=True)


def _moment(entry: Entry, answers: Answers, by: By, winner: Seat) -> tuple[bool, bool]:
    """Return whether the win came on the first turn, and whether the wall was empty."""
    is_first = answers.confirm("first", _("On the first turn"))
    is_last = answers.confirm("last", _("On the last tile"))
    if is_first and entry.melds:
        raise Refused(Why.FIRST_TURN_SETS)
    if is_first and by is not (By.SELF_DRAW if winner == answers.dealer else By.DISCARD):
        raise Refused(Why.FIRST_TURN_SEAT)
    if is_first and is_last:
        raise Refused(Why.FIRST_AND_LAST)
    return is_first, is_last


def _objection(
    rules: Rules, answers: Answers, scored: Score, by: By, tile: Tile | None
) -> Text | None:
    if not scoring.reaches_minimum(rules, scored):
        counted = scoring.counted_fan(rules, scored.patterns)
        words = _("%(fan)s fan, below the minimum of %(least)s.")
        if counted < scored.fan:
            words = _("%(fan)s fan without the flowers, below the minimum of %(least)s.")
        return Text(words, fan=counted, least=rules.min_fan)
    label = _("Just passed a win") if rules.passed_win == "any" else _("Just passed this tile")
    passed = [tile] if tile and answers.confirm("passed", label) else []
    if scoring.is_barred(rules, by, tile, passed):
        return Text(_("%(fan)s fan, but the passed win bars it."), fan=scored.fan)
    return None
