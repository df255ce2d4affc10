"""What one socket is told once only: each event's line and sound, each chat line, and who is here.

A new socket starts from the present, so a reload or a reconnect repeats nothing aloud.
"""

from lobby.rendering import fragments, sounds
from lobby.rendering.sounds import Cue
from lobby.table.snapshot import Public, Snapshot
from lobby.table.social.audience import Wishes


class Feed:
    def __init__(self, player_id: int, language: str, tells_log: bool = False) -> None:
        self.player_id, self.language, self.tells_log = player_id, language, tells_log
        self.last: Public | None = None
        self.version: int | None = None
        self.people: object = None
        self.muted: frozenset[int] = frozenset()

    def since_last(self, snapshot: Snapshot, is_whole: bool) -> str:
        room, last = snapshot.public, self.last
        wishes = snapshot.wishes_of(self.player_id)
        viewer = snapshot, self.player_id, self.language
        told: list[str] = []

        people = _people(room, wishes)
        if is_whole or people != self.people:
            told += fragments.people(*viewer).values()
        # Only what is new is appended, so that a long chat costs a move nothing.
        heard_up_to = last.chat[-1].pk if last and last.chat else 0
        lines = [line for line in room.chat if line.pk > heard_up_to] if last else []
        if is_whole or wishes.muted != self.muted:
            told.append(fragments.chat(*viewer, [x for x in room.chat if x not in lines]))
        if lines:
            told.append(fragments.chat(*viewer, lines, is_fresh=True))
        # The same for every socket that comes from the same version.
        key = "events", self.language, self.version, is_whole, self.tells_log
        if key not in snapshot.kept:
            snapshot.kept[key] = self._log(snapshot, is_whole) + self._sounds(snapshot)
        told.append(snapshot.kept[key])

        self.last, self.people, self.muted = room, people, wishes.muted
        self.version = snapshot.version
        return "".join(told)

    def _log(self, snapshot: Snapshot, is_whole: bool) -> str:
        if not self.tells_log:
            return ""
        if is_whole or not self.last or not _continues_log(snapshot.public, self.last):
            return fragments.log(snapshot, self.language)
        return fragments.log(snapshot, self.language, since=len(self.last.log))

    def _sounds(self, snapshot: Snapshot) -> str:
        sounds = self.last and _cues(snapshot, self.last)
        return fragments.cues(snapshot, self.language, sounds) if sounds else ""


def _continues_log(room: Public, last: Public) -> bool:
    """Whether the lines that the page has would be written the same way now."""

    def wording(at: Public) -> object:
        names = [seat.nickname for seat in at.seats], at.ending and at.ending.nicknames
        return at.hand_number, names, at.view and at.view.marked

    return wording(room) == wording(last) and room.log[: len(last.log)] == last.log


def _people(room: Public, wishes: Wishes) -> object:
    """All that the list of people depends on."""
    seats = [(seat.player_id, seat.nickname, seat.online) for seat in room.seats]
    return seats, room.host_id, room.company, wishes


def _cues(snapshot: Snapshot, last: Public) -> list[Cue]:
    game, room = snapshot.game, snapshot.public
    is_same_hand = room.hand_number == last.hand_number
    events = room.log[len(last.log) :] if is_same_hand else room.log
    cues = [sounds.cue(game, room.view, event) for event in events]
    if len(room.people) > len(last.people):
        cues.append(Cue("join"))
    has_just_ended = room.ending and not (is_same_hand and last.ending)
    if room.ending and has_just_ended and not room.ending.result.get("abandoned"):
        cues.append(Cue(game.fanfare(room.ending.result)))
    return [cue for cue in cues if cue.sound or cue.spoken]
