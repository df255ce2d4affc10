"""What a score pad asks about a Hong Kong hand, and how the answers say that it ended."""

from collections.abc import Iterator

from games.core.moves import Seat
from games.core.pad import SEAT_CHOICES, Answers, Choice, Question
from games.core.text import Reason, Refused, Text
from games.core.text import gettext_noop as _
from games.hongkong import payments
from games.hongkong.liability import Liability
from games.hongkong.patterns import FLOWER_WINS, fan_table
from games.hongkong.payments import Ending
from games.hongkong.rules import Rules
from games.hongkong.setting import By
from games.mahjong import pad
from games.mahjong.seating import SEATS

KONGS = range(5)
_DISCARD_RISKS = ("nine_tiles", "fresh_tile")


class Why(Reason):
    BELOW_MINIMUM = _("%(fan)s fan is below this table’s minimum of %(least)s, so it cannot win.")
    FLOWER_WIN = _("A win on the flowers is a self-draw of %(seven)s or %(eight)s fan.")
    ALSO_NEEDS_A_TILE = _("Several players can win only on another player’s tile.")
    ALSO_TWICE = _("Another winner is neither the first winner nor the player who gave the tile.")
    WINNER_LIABLE = _("A winner cannot be liable for their own win.")
    NOBODY_LIABLE = _("Under these rules, nobody is liable for a win of this kind.")
    DISCARDER_LIABLE = _("For a win on a discard, only the discarder can be liable.")


def questions(rules: Rules) -> Iterator[Question]:
    fans = _fan_choices(rules)
    yield from (pad.WINNER, pad.PAYER, Question("fan", pad.HOW_MANY_FAN, fans))
    if _risks(rules, By.SELF_DRAW) or _risks(rules, By.DISCARD):
        label, seats = Text(_("Who is liable for it all?")), (pad.NOBODY, *SEAT_CHOICES)
        yield Question("liable", label, seats, is_rare=True)
    if ways := tuple(_special_ways(rules)):
        plain = Choice("", Text(_("No")))
        yield Question("by", Text(_("Was it a special win?")), (plain, *ways), is_rare=True)
    if rules.multiple_winners:
        label = Text(_("The fan of others who won on the same tile"))
        allowed = (Choice("", "—"), *(choice for choice in fans if not choice.is_refused))
        yield from (Question(f"also{s}", label, allowed, is_rare=True, seat=s) for s in SEATS)
    if rules.kong_chips:
        label = Text(_("Kongs made in this hand"))
        counts = tuple(Choice(str(count or ""), str(count)) for count in KONGS)
        yield from (Question(f"kongs{s}", label, counts, is_rare=True, seat=s) for s in SEATS)


def ending(rules: Rules, answers: Answers) -> Ending:
    if (winner := answers.seat(pad.WINNER.name)) is None:
        return Ending({})
    payer, fan = pad.payer_of(answers, winner), answers.number("fan", pad.FAN)
    by = By.SELF_DRAW if payer is None else By.DISCARD
    by = By(answers.choice("by")) if "by" in answers else by
    if by is By.ROBBED_KONG and payer is None:
        raise Refused(pad.Why.NO_KONG_OWNER)
    if by is By.FLOWERS:
        seven, eight = _flower_fans(rules)
        if payer is not None or fan not in (seven, eight):
            raise Refused(Why.FLOWER_WIN, seven=seven, eight=eight)
    fans = {winner: fan} | _other_winners(answers, winner, payer)
    if by is not By.FLOWERS and (least := min(fans.values())) < rules.min_fan:
        raise Refused(Why.BELOW_MINIMUM, fan=least, least=rules.min_fan)
    liable = _liability(rules, answers, by, winner, payer) if "liable" in answers else None
    return Ending(fans, by, payer, liable=liable if len(fans) == 1 else None)


def kongs(answers: Answers) -> list[Seat]:
    """Return the seat of each kong."""
    return [seat for seat in SEATS for _kong in range(answers.number(f"kongs{seat}", KONGS, 0))]


def _fan_choices(rules: Rules) -> tuple[Choice, ...]:
    least, most = int(not rules.is_old_style), max(rules.limit_fan, rules.min_fan)
    return tuple(
        Choice(str(fan), f"{fan}+" if fan == most else str(fan), is_refused=fan < rules.min_fan)
        for fan in range(least, most + 1)
    )


def _special_ways(rules: Rules) -> Iterator[Choice]:
    """Yield the ways of winning that these rules pay or allow unlike a plain win."""
    if rules.robbed_kong_pays == "self_draw":
        yield Choice(By.ROBBED_KONG, Text(_("Robbing a kong")))
    if rules.flowers and rules.flower_wins and min(_flower_fans(rules)) < rules.min_fan:
        yield Choice(By.FLOWERS, Text(_("On the flowers")))


def _flower_fans(rules: Rules) -> list[int]:
    return [fan_table(rules)[key].fan for key in FLOWER_WINS.values()]


def _other_winners(answers: Answers, winner: Seat, payer: Seat | None) -> dict[Seat, int]:
    others = {s: answers.number(f"also{s}", pad.FAN) for s in SEATS if f"also{s}" in answers}
    if others and payer is None:
        raise Refused(Why.ALSO_NEEDS_A_TILE)
    if winner in others or payer in others:
        raise Refused(Why.ALSO_TWICE)
    return others


def _risks(rules: Rules, by: By) -> list[str]:
    """Return the rules in force that can make someone liable for a win of that kind."""
    if by is By.SELF_DRAW:
        return [rule for rule in rules.liability if rule not in _DISCARD_RISKS]
    matters = by is By.DISCARD and rules.payment == "half"
    return [rule for rule in rules.liability if matters and rule in _DISCARD_RISKS]


def _liability(
    rules: Rules, answers: Answers, by: By, winner: Seat, payer: Seat | None
) -> Liability | None:
    liable, risks = int(answers.choice("liable")), _risks(rules, by)
    if liable == winner:
        raise Refused(Why.WINNER_LIABLE)
    if payer not in (None, liable):
        raise Refused(Why.DISCARDER_LIABLE)
    if risks:
        # Every risk has the same price, so the pad does not ask which one was taken.
        return Liability(liable, risks[0])
    if payer is not None and payments.owner_pays_all(rules, by):
        return None
    raise Refused(Why.NOBODY_LIABLE)
