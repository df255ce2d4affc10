"""The parts of a page that are sent only once: lines of the log, sounds, chat and who is here.

A new socket starts from the present, so a reload or a reconnect repeats no sound.
"""

from lobby.rendering import fragments, sounds
from lobby.rendering.cache import once_per_snapshot
from lobby.rendering.sounds import Cue
from lobby.table.snapshot import Public, Snapshot
from lobby.table.social.audience import Preferences


class AppendTracker:
    def __init__(self, player_id: int, language: str, appends_log: bool = False) -> None:
        self.player_id, self.language, self.appends_log = player_id, language, appends_log
        self.last: Public | None = None
        self.version: int | None = None
        self.people: object = None
        self.muted: frozenset[int] = frozenset()

    def since_last(self, snapshot: Snapshot, is_whole: bool) -> str:
        room, last = snapshot.public, self.last
        preferences = snapshot.preferences_of(self.player_id)
        viewer = snapshot, self.player_id, self.language
        html: list[str] = []

        people = _people(room, preferences)
        if is_whole or people != self.people:
            html += fragments.people(*viewer).values()
        # Only what is new is appended, so that a long chat costs a move nothing.
        last_line_id = last.chat[-1].pk if last and last.chat else 0
        lines = [line for line in room.chat if line.pk > last_line_id] if last else []
        if is_whole or preferences.muted != self.muted:
            html.append(fragments.chat(*viewer, [x for x in room.chat if x not in lines]))
        if lines:
            html.append(fragments.chat(*viewer, lines, is_fresh=True))
        self.people, self.muted = people, preferences.muted
        return "".join(html) + self.events_since_last(snapshot, is_whole)

    def events_since_last(self, snapshot: Snapshot, is_whole: bool = False) -> str:
        """Return the new lines of the log and the sounds, which are all that a move appends."""
        # These are the same for every page that comes from the same version.
        key = "events", self.language, self.version, is_whole, self.appends_log
        html = once_per_snapshot(
            snapshot, key, lambda: self._log(snapshot, is_whole) + self._sounds(snapshot)
        )
        self.last, self.version = snapshot.public, snapshot.version
        return html

    def _log(self, snapshot: Snapshot, is_whole: bool) -> str:
        if not self.appends_log:
            return ""
        if is_whole or not self.last or not _continues_log(snapshot.public, self.last):
            return fragments.log(snapshot, self.language)
        return fragments.log(snapshot, self.language, since=len(self.last.log))

    def _sounds(self, snapshot: Snapshot) -> str:
        sounds = self.last and _cues(snapshot, self.last)
        return fragments.cues(snapshot, self.language, sounds) if sounds else ""


def _continues_log(room: Public, last: Public) -> bool:
    """Return whether the lines that the page already has would be written the same way now."""

    def wording(at: Public) -> object:
        names = [seat.nickname for seat in at.seats], at.ending and at.ending.nicknames
        return at.hand_number, names, at.view and at.view.marked

    return wording(room) == wording(last) and room.log[: len(last.log)] == last.log


def _people(room: Public, preferences: Preferences) -> object:
    """Return everything on which the list of people depends."""
    seats = [(s.player_id, s.nickname, s.avatar, s.online, s.level) for s in room.seats]
    return seats, room.hand_number > 0, room.host_id, room.audience, preferences


def _cues(snapshot: Snapshot, last: Public) -> list[Cue]:
    game, room = snapshot.game, snapshot.public
    is_same_hand = room.hand_number == last.hand_number
    events = room.log[len(last.log) :] if is_same_hand else room.log
    cues = [sounds.cue(game, room.view, event) for event in events]
    if len(room.people) > len(last.people):
        cues.append(Cue("join"))
    has_just_ended = room.ending and not (is_same_hand and last.ending)
    if room.ending and room.ending.champions:
        if not (is_same_hand and last.match_is_over):
            cues.append(Cue("match_won"))
    elif room.ending and has_just_ended and room.ending.counts:
        cues.append(Cue(game.fanfare(room.ending.result)))
    return [cue for cue in cues if cue.sound or cue.spoken]
