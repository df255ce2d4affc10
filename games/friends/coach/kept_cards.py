"""The facts that explain each of the expert's factors for the cards that are kept."""

from collections.abc import Callable

from games.friends.bots.expert.options import Factor
from games.shengji.coach.facts import Fact
from games.shengji.coach.kept_cards import KeptCards

KEPT_CARDS: dict[Factor, Callable[[KeptCards], list[Fact]]] = {
    Factor.HIGH_CARDS: KeptCards.high_card,
    Factor.SETS: KeptCards.widest_set,
    Factor.TRUMPS: KeptCards.trumps,
    Factor.VOID: lambda kept: kept.void() or kept.trumps(),
}
