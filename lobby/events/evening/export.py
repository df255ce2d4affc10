"""An evening as plain data, for the `event` command and for a player's own export."""

from accounts.models import Player
from games.core.inputs import Json
from lobby.events.evening import scores
from lobby.events.evening.snapshot import EveningSnapshot


def as_json(snapshot: EveningSnapshot) -> Json:
    listed = [p for p in snapshot.people.values() if p.has_played or p.is_here]
    listed.sort(key=lambda person: -person.tally.total)
    return {
        "totals": {person.name: person.tally.total for person in listed},
        "payments": [
            {"from": debt.payer.name, "to": debt.payee.name, "points": debt.points}
            for debt in snapshot.debts
        ],
        "hands": {person.name: person.tally.hands for person in listed},
        "bots": snapshot.bots_total,
        "bot_shares": {person.name: person.tally.bot_share for person in listed},
        "rates": scores.rates(snapshot.evening),
        "season": {row.person.name: row.points for row in snapshot.season or snapshot.standings},
    }


def player_data(player: Player) -> list[Json]:
    rows = []
    for member in player.memberships.select_related("event__evening", "partner__player"):
        tally = scores.tallies(member.event.evening)[0].get(member.pk, scores.Tally())
        rows.append(
            {
                "code": member.event.code,
                "name": member.event.name,
                "joined_at": member.joined_at,
                "status": member.status,
                "partner": str(member.partner.player) if member.partner else None,
                "hands": tally.hands,
                "points": tally.total,
                "season_points": member.carried + tally.total,
            }
        )
    return rows
