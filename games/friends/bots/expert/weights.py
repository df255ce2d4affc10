"""The expert's fixed estimates.

A worth is in rounds unless it says otherwise. A round is the points that one card from every seat
holds on average, which is 8 with four players and two decks, and about 15 with eight and four.
"""

from dataclasses import dataclass

from games.cards.deck import FACES
from games.friends.rules import Rules
from games.shengji.trumps import points


@dataclass(frozen=True)
class Weights:
    winner: float = 0.4
    """This is the worth of a plain card that nothing beats. Each higher unseen card halves it."""
    trump: float = 0.2
    top_trump: float = 0.45
    """The best trump has this extra worth, and a lower one has a part of it."""
    set_card: float = 0.1
    winning_set_card: float = 0.2
    """Each card of a set that nobody beats has this extra worth."""
    void: float = 0.5
    """This is the worth of a void with trumps to use it. Each card still held takes 40% off."""
    kept_point: float = 0.5
    """This share of the points that stay in the hand will go to its own side."""
    trick: float = 0.2
    """Each card of a trick that the side takes has this worth, beyond the points in it."""
    gift: float = 0.35
    """A side that is sure of a trick gains this share of the points that its seats can add."""
    lead: float = 0.4
    """Having the next lead adds this share to the worth of the plain winners."""
    cashing: float = 0.7
    """This share of a plain winner's worth is lost anyway if it is not led in time."""
    draw: float = 0.17
    """Each trump that is led has this worth, because every other hand pays one."""
    seek: float = 0.3
    """To the dealers, a lead that brings out a friend has this worth."""
    guard: float = 0.8
    """Each buried point is worth this many points while the last trick's winner is kept."""
    eagerness: float = 3
    """A seat that means to join is this many times as likely to answer as its copies suggest."""


WEIGHTS = Weights()


def total_points(rules: Rules) -> int:
    return points(FACES) * rules.deck_count


def hand_size(rules: Rules) -> int:
    return (len(FACES) * rules.deck_count - rules.kitty_size) // rules.player_count


def round_points(rules: Rules) -> float:
    return total_points(rules) / hand_size(rules)
