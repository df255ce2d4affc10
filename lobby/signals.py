"""The signals of rooms and events. Each is sent after the commit of the change that caused it.

A receiver runs on the thread that made the change, which is usually the one thread that
all tables share, so it must be quick. It may change rooms itself. If it raises, the error is
logged and the change stands. Only the process that made the change sends its signals.

Connect a receiver in `receivers.py`, or in another app's `AppConfig.ready`.
"""

from django.dispatch import Signal

room_changed = Signal()
"""This is sent by `Room` after every change, with the new `snapshot`, and with a true
`is_only_moves` if the change wrote nothing but moves of a hand that goes on."""
hand_ended = Signal()
"""This is sent by `Hand`, with the `hand`, when a hand is settled or abandoned."""
hand_voided = Signal()
"""This is sent by `Hand`, with the `hand`, when it is voided. Its match is in progress again."""
match_ended = Signal()
"""This is sent by `Match`, with the `match`, after `hand_ended` for the match's last hand.

`match.champions` lists the winning seats' numbers, or is None if the room closed first. The last
hand's `owners` says which player held each seat.
"""
event_changed = Signal()
"""This is sent by `Event`, with the `event_id`, after a change that the event's pages show."""
pad_changed = Signal()
"""This is sent by `Pad`, with the `pad_id`, after a change that the score pad's page shows."""
