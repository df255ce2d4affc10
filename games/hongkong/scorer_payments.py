"""The scorer's questions about who pays for a Hong Kong win, and the words for each payment."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.core.moves import Seat
from games.core.scorer import Choice, Outcome
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong import payments
from games.hongkong.liability import FRESH_TILE_WALL, FedSet
from games.hongkong.payments import Ending, Payment
from games.hongkong.rules import LIABILITIES, Rules
from games.hongkong.setting import By, Setting
from games.mahjong.scorer.answers import Answers, SeatName
from games.mahjong.scorer.entry import MAX_SETS, Entry
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.shapes import Meld, is_run
from games.mahjong.tiles import DRAGONS, name, notation

_FEEDER_KEYS = tuple(f"fed{place + 1}" for place in range(MAX_SETS))
_KONG_KEYS = tuple(f"kongs{seat}" for seat in SEATS)
SET_KEYS = ("last_set", "last_dragon", *_FEEDER_KEYS, "claimed", "kong_from")
KEYS = ("from", "fresh", "several", *SET_KEYS, *_KONG_KEYS)


def paid(
    win: Outcome,
    setting: Setting,
    entry: Entry,
    answers: Answers,
    names: SeatName,
    *,
    is_for_pad: bool,
) -> Outcome:
    """Return the win with its payments."""
    rules, by, winner = setting.rules, By(win.by), win.winner
    ending = Ending({winner: win.total}, by, hand=entry.hand)
    if by.is_drawn:
        sets, kong_from = _fed_sets(entry, answers, winner, names), None
        if by is By.KONG_REPLACEMENT:
            kong_from = _kong_feeder(entry, answers, winner, names)
        ending = replace(ending, sets=sets, kong_from=kong_from)
    else:
        ending = _given(ending, setting, answers, winner, names)
        # A pad takes several winners by their fan, because this is only one winner's hand.
        if rules.multiple_winners and not is_for_pad:
            ending = _with_other_winner(ending, answers, winner)
    [payment] = (
        p for p in payments.for_ending(rules, answers.dealer, ending) if p.winner == winner
    )
    kongs = [winner] * len(entry.kongs) + _others_kongs(answers, winner, names, is_for_pad)
    for_win, for_kongs = payments.changes([payment]), payments.for_kongs(rules, kongs)
    changes = tuple(for_win[seat] + for_kongs[seat] for seat in SEATS)
    return replace(
        win,
        payer=ending.discarder,
        liable=payment.liability.seat if payment.liability else None,
        changes=changes,
        roles=_roles(ending, payment, answers.dealer),
        notes=tuple(_notes(rules, payment, answers.dealer, any(for_kongs))),
    )


def _given(
    ending: Ending, setting: Setting, answers: Answers, winner: Seat, names: SeatName
) -> Ending:
    """Return the ending of a win on another player's tile."""
    seats = [answers.dealer] if setting.first_turn else SEATING.after(winner)[::-1]
    payer = answers.seat("from", _payer_role(ending.by), seats, names)
    is_fresh = answers.confirm("fresh", _("A fresh tile, with five or fewer left"))
    sets = [FedSet(meld.tiles, None) for meld in setting.melds]
    wall = FRESH_TILE_WALL if is_fresh else ending.wall
    return replace(ending, discarder=payer, sets=sets, wall=wall, fresh=is_fresh)


def _with_other_winner(ending: Ending, answers: Answers, winner: Seat) -> Ending:
    if not answers.confirm("several", _("Another player won on it too")):
        return ending
    other = next(seat for seat in SEATS if seat not in (winner, ending.discarder))
    return replace(ending, fans={**ending.fans, other: 0})


def _fed_sets(entry: Entry, answers: Answers, winner: Seat, names: SeatName) -> list[FedSet]:
    """Return the sets in the order made, as far as the order can make anyone liable."""
    order = list(entry.melds)
    dragons = [meld for meld in order if meld.tiles[0] in DRAGONS]
    if len(order) == MAX_SETS:
        _move_last(order, order, answers, "last_set", _("The set that was made last"))
    if len(dragons) == len(DRAGONS):
        earlier = order[:-1] if len(order) == MAX_SETS else order
        if set(dragons) <= set(earlier):
            _move_last(earlier, dragons, answers, "last_dragon", _("The last dragon set"))
            order[: len(earlier)] = earlier
    return [
        FedSet(m.tiles, _feeder(m, _FEEDER_KEYS[entry.melds.index(m)], answers, winner, names))
        for m in order
    ]


def _move_last(
    order: list[Meld], candidates: Sequence[Meld], answers: Answers, key: str, label: str
) -> None:
    by_notation = {notation(meld.tiles): meld for meld in candidates}
    choices = (Choice(written, written, meld.tiles) for written, meld in by_notation.items())
    default = notation(candidates[-1].tiles)
    last = by_notation[answers.choose(key, Text(label), choices, default, is_required=True)]
    order.remove(last)
    order.append(last)


def _feeder(meld: Meld, key: str, answers: Answers, winner: Seat, names: SeatName) -> Seat | None:
    seats = SEATING.after(winner)[::-1]
    if meld.concealed:
        return None
    if is_run(meld.tiles):
        return seats[0]
    return answers.seat(
        key, Text(_("Who fed the %(tile)s"), tile=name(meld.tiles[0])), seats, names
    )


def _kong_feeder(entry: Entry, answers: Answers, winner: Seat, names: SeatName) -> Seat | None:
    if all(kong.concealed for kong in entry.kongs):
        return None
    if not answers.confirm("claimed", _("The kong was made with a discard"), default=True):
        return None
    return answers.seat(
        "kong_from", Text(_("Who fed the kong")), SEATING.after(winner)[::-1], names
    )


def _others_kongs(answers: Answers, winner: Seat, names: SeatName, is_for_pad: bool) -> list[Seat]:
    """Return a seat for each loser's kong. These are no part of the win, so only a pad asks."""
    kongs, choices = [], [Choice(str(n), str(n)) for n in range(MAX_SETS + 1)]
    for seat in SEATING.after(winner):
        if is_for_pad or _KONG_KEYS[seat] in answers.given:
            label = Text(_("Kongs of %(name)s"), name=names(seat))
            kongs += [seat] * int(answers.choose(_KONG_KEYS[seat], label, choices, "0"))
    return kongs


def _payer_role(by: By) -> Text:
    return Text(_("The discarder") if by is By.DISCARD else _("The kong's owner"))


def _roles(ending: Ending, payment: Payment, dealer: Seat) -> tuple[Text, ...]:
    roles = [Text(_("Another player"))] * SEATING.size
    if ending.discarder is not None:
        roles[ending.discarder] = _payer_role(ending.by)
    elif payment.liability:
        roles[payment.liability.seat] = Text(_("The liable player"))
    elif len(set(payment.units.values())) > 1:
        roles[dealer] = Text(_("Dealer"))
    roles[payment.winner] = Text(_("The winner"))
    return tuple(roles)


def _notes(rules: Rules, payment: Payment, dealer: Seat, has_kongs: bool) -> Iterator[Text]:
    if payment.fan > rules.limit_fan:
        yield Text(_("Paid at the limit of %(fan)s fan."), fan=rules.limit_fan)
    units = sum(payment.units.values())
    words = _("The unit is %(unit)s, and the win brings %(units)s units: %(total)s.")
    yield Text(words, unit=payment.unit, units=units, total=payment.total)
    if not rules.is_old_style:
        is_dealer = payment.winner == dealer
        yield Text(_("A dealer wins double.") if is_dealer else _("The dealer's share is double."))
    if payment.liability:
        rule = Text(LIABILITIES[payment.liability.rule])
        yield Text(_("One player is liable for it all: %(rule)s."), rule=rule)
    if has_kongs:
        words = _("The payments include %(chips)s from each other player for each kong.")
        yield Text(words, chips=rules.kong_chips)
