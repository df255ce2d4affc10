"""The list of pairs before the start: signing up, pasting a list, editing and removing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from accounts.models import NICKNAME_LENGTH, Player
from accounts.names import has_controls, is_invisible
from games.competition import signups
from games.core.text import Refused, Text
from lobby.events import opening, refusals
from lobby.events.tournament.changes import change
from lobby.events.tournament.refusals import Why
from lobby.models import Entrant, Pair, Tournament
from lobby.models.tournaments import TEAM_NAME_LENGTH
from lobby.table import players

MAX_PAIRS = 128
MAX_LIST_CHARACTERS = 20_000
"""Even in Chinese, this much fits in a request, so a refusal can give the text back."""


@dataclass(frozen=True)
class SkippedLine:
    number: int
    text: str
    cause: Text


@dataclass(frozen=True)
class ListReport:
    added: int
    already_in: int
    skipped: list[SkippedLine]


def sign_up(
    event_id: int, player: Player, partner: str, team: str = "", is_new_guest: bool = False
) -> Pair:
    """Enter the player with a partner, whose place waits behind the pair's private link."""
    with change(event_id) as tournament:
        check_sign_up(tournament, player.pk, player.nickname, partner)
        opening.count_new_guests(event_id)
        pair = tournament.pairs.create(team=team)
        pair.entrants.create(
            tournament=tournament,
            position=0,
            name=player.nickname,
            player=players.lock(player.pk),
            is_own_guest=is_new_guest,
            is_claimed=True,
        )
        add_placeholder(pair, 1, partner)
        return pair


def check_sign_up(tournament: Tournament, player_id: int | None, name: str, partner: str) -> None:
    """Refuse unless these two could sign up now."""
    _require_sign_up(tournament, adding=1)
    if mine := tournament.entrants.filter(player=player_id or 0).first():
        raise Refused(Why.HAS_A_PLACE, name=mine.name)
    _require_free((name, partner), _pairs_by_name(tournament.entrants.all()))


def add_list(event_id: int, text: str) -> ListReport:
    """Add each clear pair of a pasted list that is not yet in, and report every other line."""
    if len(text) > MAX_LIST_CHARACTERS:
        raise Refused(Why.LIST_TOO_LONG, most=MAX_LIST_CHARACTERS)
    found, unclear = signups.read(text)
    if not (found or unclear):
        raise Refused(Why.EMPTY_LIST)
    skipped = [SkippedLine(each.line, each.text, Text(each.why.value)) for each in unclear]
    with change(event_id) as tournament:
        taken, new, already_in = _pairs_by_name(tournament.entrants.all()), [], 0
        for signup in found:
            try:
                _require_storable(signup)
                _require_free(signup.names, taken)
                new.append(signup)
            except Refused as refusal:
                if refusal.reason is Why.PAIR_EXISTS:
                    already_in += 1
                else:
                    words = " ".join((signup.team, *signup.names)).strip()
                    skipped.append(SkippedLine(signup.line, words, refusal.text))
        _require_sign_up(tournament, adding=len(new))
        opening.count_new_guests(event_id, 2 * len(new))
        for signup in new:
            pair = tournament.pairs.create(team=signup.team)
            for position, name in enumerate(signup.names):
                add_placeholder(pair, position, name)
    return ListReport(len(new), already_in, sorted(skipped, key=lambda line: line.number))


def edit(event_id: int, pair_id: int, names: Sequence[str], team: str) -> None:
    """Respell a pair's names. Whoever has taken a place keeps it."""
    with change(event_id) as tournament:
        _require_sign_up(tournament)
        _require_free(names, _pairs_by_name(tournament.entrants.exclude(pair=pair_id)))
        tournament.pairs.filter(pk=pair_id).update(team=team)
        for entrant in tournament.entrants.filter(pair=pair_id):
            entrant.name = names[entrant.position]
            entrant.save(update_fields=["name"])
            if entrant.is_own_guest:
                Player.objects.filter(pk=entrant.player_id or 0).update(nickname=entrant.name)


def remove(event_id: int, pair_id: int) -> None:
    with change(event_id) as tournament:
        _require_sign_up(tournament)
        tournament.pairs.filter(pk=pair_id).delete()


def add_placeholder(pair: Pair, position: int, name: str) -> Entrant:
    """Fill a place with a new guest, as whom the pair's link signs in. The caller counts it."""
    return pair.entrants.create(
        tournament_id=pair.tournament_id,
        position=position,
        name=name,
        player=Player.objects.create_guest(name),
        is_own_guest=True,
    )


def _pairs_by_name(entrants: Iterable[Entrant]) -> dict[str, int]:
    return {signups.identity(entrant.name): entrant.pair_id for entrant in entrants}


def _require_sign_up(tournament: Tournament, adding: int = 0) -> None:
    if tournament.event.closed_at:
        raise Refused(refusals.Why.OVER)
    if tournament.round_number:
        raise Refused(Why.STARTED)
    if tournament.pairs.count() + adding > MAX_PAIRS:
        raise Refused(Why.TOO_MANY, most=MAX_PAIRS)


def _require_free(names: Sequence[str], taken: dict[str, int]) -> None:
    one, other = map(signups.identity, names)
    if one == other:
        raise Refused(signups.Why.SAME_NAME)
    if one in taken and taken[one] == taken.get(other):
        raise Refused(Why.PAIR_EXISTS)
    for name in names:
        if signups.identity(name) in taken:
            raise Refused(Why.NAME_TAKEN, name=name)


def _require_storable(signup: signups.Signup) -> None:
    is_bad = any(len(name) > NICKNAME_LENGTH or is_invisible(name) for name in signup.names)
    is_bad |= len(signup.team) > TEAM_NAME_LENGTH
    if is_bad or has_controls("".join((*signup.names, signup.team))):
        raise Refused(Why.BAD_NAME, name=NICKNAME_LENGTH, team=TEAM_NAME_LENGTH)
