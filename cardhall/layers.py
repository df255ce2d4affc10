"""The channel layer of a hall with one process."""

from time import monotonic

from channels.layers import InMemoryChannelLayer


class MemoryLayer(InMemoryChannelLayer):
    """Channels' in-memory layer, but it scans for expired messages only once a second."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if monotonic() - self._cleaned_at >= 1:
            self._cleaned_at = monotonic()
            super()._clean_expired()  # type: ignore[misc]
