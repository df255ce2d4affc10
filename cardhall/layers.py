"""The channel layer of a hall with one process."""

from time import monotonic

from channels.layers import InMemoryChannelLayer


class MemoryLayer(InMemoryChannelLayer):
    """The stock layer scans every channel for each message. This one does so once a second."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if monotonic() - self._cleaned_at >= 1:
            self._cleaned_at = monotonic()
            super()._clean_expired()  # type: ignore[misc]
