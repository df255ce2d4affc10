"""The policies of a tournament's tables, which also write each table's result."""

from collections.abc import Sequence
from random import Random

from games.core.inputs import Json
from games.core.text import Refused
from lobby.events import transactions
from lobby.events.policies import EventPolicy, event_id_of
from lobby.events.tournament import results
from lobby.models import Deal, Hand, Pairing, Seat, Tournament
from lobby.refusals import Why
from lobby.table.policies import Policy, register
from lobby.table.table import Table


class TournamentPolicy(EventPolicy):
    """A table at which two pairs play one short match. The director runs it from outside."""

    name = "tournament"
    has_host = False
    host_settings = frozenset()
    forbids = frozenset({"autopilot", "follow", "leave", "redeal", "sit", "transfer", "void"})
    gather_template = "events/tournament/at_table/gather.html"
    headline_template = "events/tournament/at_table/headline.html"
    buttons_template = "events/tournament/at_table/buttons.html"

    def require_may_deal(self, table: Table, seat: Seat) -> None:
        raise Refused(Why.NOT_HERE)

    def deals_when_ready(self, table: Table) -> bool:
        if table.match_is_over or len(table.people) < len(table.seats):
            return False
        if not table.hand_number:
            return all(seat.ready and not seat.away for seat in table.seats)
        # Autopilot may cover for one who has dropped, but is dealt no hand for a whole pair.
        teams = table.seating.teams
        return not any(all(table.seats[number].away for number in team) for team in teams)

    def prepare_deal(self, table: Table) -> bool:
        # The room may not yet have learned of a pause or a ruling, so the tournament is asked.
        event = transactions.lock(event_id_of(table))
        is_halted = event.closed_at or event.tournament.paused or _pairing(table).is_finished
        return not (is_halted or table.match_is_over)

    def outline(self, table: Table) -> object:
        hand = table.room.hand
        return super().outline(table), table.match_is_over, hand and hand.voided_at

    def outline_changed(self, table: Table) -> None:
        event, pairing = transactions.lock(event_id_of(table)), _pairing(table)
        if event.closed_at or pairing.is_ruled:
            return
        if pairing.round.number != event.tournament.round_number:
            return
        scored = _scored_hands(table)
        pairing.hands_ended = table.hand_number - table.in_play
        pairing.gains = {str(n): table.game.levels_gained(result)[0] for n, result in scored}
        # A room that was closed from outside keeps what was played in it.
        is_cut_short = bool(table.room.closed_at and scored)
        pairing.is_finished = table.match_is_over or is_cut_short
        pairing.difference = self.first_pairs_lead(table) if pairing.is_finished else None
        pairing.save(update_fields=["hands_ended", "gains", "is_finished", "difference"])
        results.update_break(event.tournament)

    def match_winners(self, table: Table, leaders: list[int]) -> list[int]:
        # Equal levels are a draw here, whatever the seats' scores are.
        return leaders if self.first_pairs_lead(table) else [seat.number for seat in table.seats]

    def first_pairs_lead(self, table: Table) -> int | None:
        """Return how many levels seats 0 and 2 stand above the others, as they would be typed."""
        if not (scored := _scored_hands(table)):
            return 0
        result = scored[-1][1]
        reached = table.game.levels_reached(table.rules, result["standing"])
        lead = reached[0] - reached[1]
        if not result["match_over"]:
            return lead
        # Winning the game itself is one step past its last level.
        has_won = any(share["won"] for share in result["shares"] if share["seat"] == 0)
        return max(lead, 0) + 1 if has_won else min(lead, 0) - 1


class DuplicatePolicy(TournamentPolicy):
    """A table that plays the same deals as every other table of its round."""

    name = "duplicate"
    forbids = TournamentPolicy.forbids | {"watch"}
    deals_fresh_hands = True

    def make_deal(self, table: Table, seats: Sequence[int], rng: Random) -> Json:
        # `prepare_deal` has locked the event, so only the first table to get here shuffles.
        stored, _ = Deal.objects.get_or_create(
            round=_pairing(table).round,
            number=table.hand_number + 1,
            defaults={"deal": lambda: table.game.deal(table.rules, seats, None, rng)},
        )
        deal: Json = stored.deal
        return deal

    def match_winners(self, table: Table, leaders: list[int]) -> list[int]:
        # Who won depends on the other tables, so this one cannot say.
        return []

    def first_pairs_lead(self, table: Table) -> int | None:
        return None


TOURNAMENT, DUPLICATE = register(TournamentPolicy()), register(DuplicatePolicy())


def policy_for(tournament: Tournament) -> Policy:
    return DUPLICATE if tournament.is_duplicate else TOURNAMENT


def _pairing(table: Table) -> Pairing:
    return Pairing.objects.select_related("round").get(room=table.room)


def _scored_hands(table: Table) -> list[tuple[int, Json]]:
    """Return the number and result of each hand that counts, in order."""
    counted = Hand.objects.filter(room=table.room).counted()
    rows = counted.order_by("number").values_list("number", "result")
    return [(number, result) for number, result in rows if result]
