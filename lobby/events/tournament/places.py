"""Who holds each place in a pair: taking one by the private link, substitutes, and deletion."""

from django.db.models import Q, QuerySet

from accounts.models import ANONYMOUS, Player
from games.competition.signups import identity
from games.core.text import Refused
from lobby.events import opening
from lobby.events.tournament import pairs, results, tables
from lobby.events.tournament.changes import change
from lobby.events.tournament.refusals import Why
from lobby.models import Entrant, Event, Hand, Pair, Pairing, Room, Ruling, Tournament
from lobby.models.tournaments import new_pair_token
from lobby.table import players, presence


def find_pair(token: str) -> Pair | None:
    is_possible = token.isascii() and token.isalnum()
    found = Pair.objects.select_related("tournament__event").filter(token=token.lower())
    return found.first() if is_possible else None


def find_event(token: str) -> Event | None:
    pair = find_pair(token)
    return pair.tournament.event if pair else None


def claim(pair: Pair, entrant_id: int, visitor: Player | None) -> Player:
    """Give a place to whoever opened the pair's link, and return the player who now holds it.

    A visitor who is not signed in is to be signed in as that player.
    """
    with change(pair.tournament_id) as tournament:
        # The token is checked again under the lock, because a substitution replaces it.
        entrant = tables.playing(tournament).filter(pk=entrant_id, pair__token=pair.token).first()
        if not entrant:
            raise Refused(Why.PLACE_CHANGED)
        if entrant.pair.withdrawn:
            raise Refused(Why.WITHDRAWN)
        if not visitor or visitor != entrant.player:
            _hand_over(tournament, entrant, visitor)
        entrant.is_claimed = True
        entrant.save()
        assert entrant.player
        return entrant.player


def substitute(event_id: int, entrant_id: int, name: str, reason: str = "") -> None:
    """Give a place to a newcomer, and the pair a new link, since the leaver knows the old one."""
    with change(event_id) as tournament:
        leaver = tables.playing(tournament).filter(pk=entrant_id).first()
        if not leaver:
            raise Refused(Why.ALREADY_DONE)
        if leaver.pair.withdrawn:
            raise Refused(Why.WITHDRAWN)
        for other in tournament.entrants.exclude(pk=leaver.pk).select_related("pair"):
            if identity(other.name) == identity(name):
                if other.is_current and not other.pair.withdrawn:
                    raise Refused(Why.NAME_TAKEN, name=name)
                _require_unseen(tournament, leaver, other.player_id, name)
        opening.count_new_guests(event_id)
        leaver.is_current = False
        leaver.save()
        newcomer = pairs.add_placeholder(leaver.pair, leaver.position, name)
        _replace_link(leaver.pair)
        tournament.rulings.create(
            kind=Ruling.Kind.SUBSTITUTION,
            round_number=tournament.round_number,
            leaver=leaver,
            newcomer=newcomer,
            reason=reason,
        )
        tables.mark_behind(_table_of(tournament, leaver))


def remove_player(event_id: int, player_id: int) -> None:
    """Empty the seat of a player who is barred or deleted, and forget a deleted player's name."""
    with change(event_id, even_if_closed=True) as tournament:
        theirs = list(tournament.entrants.filter(player=player_id))
        for entrant in theirs:
            tables.mark_behind(_table_of(tournament, entrant))
        if not Player.objects.filter(pk=player_id, is_active=False, is_being_deleted=False):
            _anonymise(tournament, theirs)


def _anonymise(tournament: Tournament, theirs: list[Entrant]) -> None:
    names = {identity(entrant.name) for entrant in theirs}
    # A place that they gave up in a withdrawn pair still has their name, and no player.
    given_up = tournament.entrants.filter(player=None)
    for entrant in (*theirs, *(each for each in given_up if identity(each.name) in names)):
        Pair.objects.filter(pk=entrant.pair_id, team__contains=entrant.name).update(team="")
        entrant.name, entrant.player, entrant.is_claimed = ANONYMOUS, None, False
        entrant.save()


def _hand_over(tournament: Tournament, entrant: Entrant, visitor: Player | None) -> None:
    holder = entrant.player
    if holder and not holder.is_active:
        raise Refused(Why.PLACE_BARRED)
    # Partners share the link, so without this either could look at the other's cards.
    attended = Room.objects.open().filter(presence.has_open_socket(), event=tournament.pk)
    if holder and attended.filter(seats__player=holder, seats__online=True).exists():
        raise Refused(Why.PLACE_IN_USE, name=entrant.name)
    if visitor:
        _give_up_withdrawn_place(tournament, visitor)
        _require_unseen(tournament, entrant, visitor.pk, visitor.nickname)
        entrant.player, entrant.is_own_guest = players.lock(visitor.pk), False
    elif holder and entrant.is_own_guest and _lives_only_in(tournament, holder):
        # A new password signs out any other device, so one alone sees this seat's cards.
        holder.set_unusable_password()
        holder.save(update_fields=["password"])
    else:
        # The link is a key to this place alone, and never to anyone's account.
        opening.count_new_guests(tournament.pk)
        entrant.player, entrant.is_own_guest = Player.objects.create_guest(entrant.name), True
    if entrant.player != holder:
        tables.mark_behind(_table_of(tournament, entrant))


def _give_up_withdrawn_place(tournament: Tournament, player: Player) -> None:
    if held := tables.playing(tournament).filter(player=player).first():
        if not held.pair.withdrawn:
            raise Refused(Why.HAS_A_PLACE, name=held.name)
        held.player = None
        held.save(update_fields=["player"])


def _lives_only_in(tournament: Tournament, player: Player) -> bool:
    """Return whether this is a guest who has nothing in the hall but this tournament."""
    event = tournament.pk
    own_hands = Hand.objects.filter(room__event=event).values("key")
    elsewhere = (
        player.seats.exclude(room__event=event),
        player.visits.exclude(room__event=event),
        player.entries.exclude(hand_key__in=own_hands),
        player.entrants.exclude(tournament=event),
        player.hosted_rooms.all(),
        player.hosted_events.all(),
        player.memberships.all(),
    )
    is_plain_guest = player.is_guest and not (player.is_staff or player.is_being_deleted)
    return is_plain_guest and not any(rows.exists() for rows in elsewhere)


def _require_unseen(
    tournament: Tournament, place: Entrant, player_id: int | None, name: str
) -> None:
    """Refuse someone who has seen cards that the holder of this place may not know."""
    pairing = _table_of(tournament, place).filter(is_finished=False).first()
    if not (pairing and player_id):
        return
    hands = Hand.objects.filter(room__pairing__round=pairing.round_id)
    if not tournament.is_duplicate:
        hands = hands.filter(room=pairing.room_id, ended_at=None)
    own_seat = (pairing.room_id, tables.seat_number(pairing, place))
    held = hands.filter(shown_to__has_key=str(player_id)).values_list("room", "shown_to")
    if any((room_id, shown_to[str(player_id)]) != own_seat for room_id, shown_to in held):
        raise Refused(Why.SEEN_CARDS, name=name)


def _table_of(tournament: Tournament, entrant: Entrant) -> QuerySet[Pairing]:
    is_theirs = Q(first=entrant.pair_id) | Q(second=entrant.pair_id)
    return results.current_pairings(tournament).filter(is_theirs)


def _replace_link(pair: Pair) -> None:
    pair.token = new_pair_token()
    pair.save(update_fields=["token"])
