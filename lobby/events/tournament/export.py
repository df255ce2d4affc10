"""A tournament as plain data: for the `event` command, a spreadsheet and a player's own export."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models import Player
from games.core.inputs import Json
from lobby.events import kinds
from lobby.events.tournament.cards import Row, TableCard
from lobby.events.tournament.snapshot import TournamentSnapshot


def as_json(snapshot: TournamentSnapshot) -> Json:
    tournament = snapshot.tournament
    return {
        "game": tournament.game,
        "system": tournament.system,
        "mode": tournament.mode,
        "standings": [_standing(row) for row in snapshot.rows],
        "rounds": [[_names(table) for table in tables] for tables in snapshot.rounds],
        "match_points": [
            [[side.points for side in table.sides] for table in tables]
            for tables in snapshot.rounds
        ],
    }


def sheet(snapshot: TournamentSnapshot) -> tuple[list[str], list[list[object]]]:
    """Return the standings as a header and rows, with each round's opponents and points."""
    header = [
        pgettext("tournament", "Place"),
        pgettext("tournament", "Pair"),
        _("First player"),
        _("Second player"),
        _("Match points"),
    ]
    header += [
        _("Opponents’ points"),
        _("Level difference"),
        _("Meetings won"),
        _("Meetings drawn"),
        _("Meetings lost"),
    ]
    header += [_("Withdrawn")]
    rows: dict[int, list[object]] = {}
    for row in snapshot.rows:
        pair, standing = row.pair, row.standing
        rows[pair.id] = [
            *(standing.place, pair.name, *(person.name for person in pair.people)),
            *(standing.points, standing.opponents_points, row.difference),
            *(standing.wins, standing.draws, standing.losses, _("Yes") if pair.withdrawn else ""),
        ]
    for number, tables in enumerate(snapshot.rounds, start=1):
        titles = (_("Round %(number)s opponents"), _("Round %(number)s points"))
        header += [title % {"number": number} for title in titles]
        cells = {
            side.pair.id: [_("Bye") if table.is_bye else other.pair.name, side.points]
            for table in tables
            for side, other in zip(table.sides, reversed(table.sides), strict=True)
        }
        for pair_id, row_cells in rows.items():
            row_cells += cells.get(pair_id, ["", None])
    return header, list(rows.values())


def player_data(player: Player) -> list[Json]:
    """Return each place that the player has held in a tournament."""
    found = []
    for entrant in player.entrants.order_by("pk"):
        snapshot = kinds.read(entrant.tournament_id)
        assert isinstance(snapshot, TournamentSnapshot)
        row = next(row for row in snapshot.rows if row.pair.id == entrant.pair_id)
        found.append(
            {
                "code": snapshot.event.code,
                "name": snapshot.event.name,
                "game": snapshot.tournament.game,
                "entered_as": entrant.name,
                "substituted": not entrant.is_current,
                "pair": _standing(row),
            }
        )
    return found


def _standing(row: Row) -> Json:
    return {
        "place": row.standing.place,
        "name": row.pair.name,
        "players": [person.name for person in row.pair.people],
        "points": row.standing.points,
        "opponents_points": row.standing.opponents_points,
        "difference": row.difference,
        "withdrawn": row.pair.withdrawn,
    }


def _names(table: TableCard) -> list[str | None]:
    names: list[str | None] = [side.pair.name for side in table.sides]
    return [*names, None][:2]
