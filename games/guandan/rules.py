"""The seating, the switches and the two presets."""

from dataclasses import dataclass

from games.cards.deck import TWO_DECKS
from games.core.presets import nearest, plain
from games.core.seating import Seating
from games.core.switches import Preset, Switches, switch
from games.core.text import Text, gettext_noop

SEATING = Seating.alternating(4)
TEAMS = range(len(SEATING.teams))
HAND_SIZE = len(TWO_DECKS) // SEATING.size


@dataclass(frozen=True)
class Rules(Switches):
    presets = {
        "classic": Preset(gettext_noop("Classic house rules"), {}),
        "competition": Preset(
            gettext_noop("National competition rules"),
            {
                "long_runs": False,
                "max_bomb": 10,
                "joker_kicker": True,
                "three_fails": False,
                "tribute": True,
            },
        ),
    }

    long_runs: bool = switch(True, gettext_noop("Pair runs and plates may exceed six cards"))
    max_bomb: int = switch(8, gettext_noop("Most cards in a bomb"), span=range(8, 11, 2))
    ace_low: bool = switch(True, gettext_noop("An ace may sit below the 2 in a sequence"))
    joker_pair: bool = switch(True, gettext_noop("Two like jokers are a pair"))
    joker_kicker: bool = switch(False, gettext_noop("A full house may carry a pair of jokers"))
    three_fails: bool = switch(True, gettext_noop("Three failures at A send a team back to 2"))
    tribute: bool = switch(False, gettext_noop("Tribute, return and refusal"))
    random_start: bool = switch(False, gettext_noop("Start at a random level"))
    report_at: int = switch(
        10,
        gettext_noop("Cards left that raise the alert"),
        gettext_noop("A player with this many or fewer gets a red mark."),
        span=range(HAND_SIZE + 1),
    )
    show_score: bool = switch(True, gettext_noop("Show the result after each hand"))

    def objection(self) -> Text | None:
        # Where the preset itself allows the jokers in a full house, they only go unused.
        usual = plain(Rules, nearest(self))
        if self.joker_pair or not self.joker_kicker or usual.joker_kicker:
            return None
        why = gettext_noop(
            "A full house cannot carry a pair of jokers while two jokers are not a pair."
            " Allow both rules, or neither."
        )
        return Text(why)
