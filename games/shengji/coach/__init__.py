"""The sentences that the coaches of the family share."""
