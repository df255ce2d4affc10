"""What the next round of turns is expected to bring, in the form that compiled code reads."""

from typing import NamedTuple

from games.taojiang.bots.master.hands import Array

POINTS_PER_FAN = 14 / 3
"""A win collects three shares, and the bird doubles five shares in nine."""
MEAN_LOSS = 2.2
"""A seat pays about this when another seat wins without its help."""
SUMMARY_SIZE = 10


class Forecast(NamedTuple):
    """An array has an entry for each tile, or for each other seat in turn, or a row for each."""

    arrivals: Array
    """Its rows weigh one unseen copy as each seat's next discard, and then as the seat's draw."""
    third_party_wins: Array
    """A seat's discard of the tile is won by one of the other two with this chance."""
    self_draws: Array
    self_draw_losses: Array
    """The seat pays these points on average for another's next draw."""
    pungs: Array
    """The seat pungs a discard with this chance."""
    risks: Array
    """Discarding the tile gives a win away with this chance."""
    risk_points: Array
    """Discarding the tile gives away these points on average."""
    soft_risks: Array
    """The tile completes a hand that could rob it but not win on it, with this chance."""
    feeds: Array
    """Discarding the tile costs this share of the hand's worth, by the claims that it allows."""
    summary: Array
    """These are the value network's inputs that are the same for every hand."""
    kong_risk: float
    """Another seat can win on a kong's three tiles with this chance."""
    wall: int
