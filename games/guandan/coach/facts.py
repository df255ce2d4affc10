"""Everything that the coach can claim, and the values that go with a claim.

A number of plays always counts the split that the fact carries, which may not be the shortest.
"""

from dataclasses import dataclass

from games.cards.deck import Card, Rank
from games.core.facts import EstimatedClaim, KnownClaim
from games.core.moves import Seat
from games.core.text import gettext_noop as _
from games.guandan.readings import Play, Reading


class Known(KnownClaim):
    # These describe the position.
    YOU_OWE = _("You owe tribute for the last hand: your highest card that is not wild.")
    OTHERS_OWE = _("Whoever owes tribute gives up their highest card that is not wild.")
    YOU_RETURN = _("You have received tribute. Give back a low card that you can spare.")
    OTHERS_RETURN = _("Whoever received tribute gives a low card back.")
    REFUSED = _("Both big jokers are with those who owe tribute, so none is paid.")
    LEVEL = _("This hand is played at level %(level)s. Its two hearts are wild.")
    YOUR_TOP = _("Your %(top)s is the play to beat.")
    WENT_OUT_ON = _("%(who)s went out on the %(top)s.")
    PLAYED = _("%(who)s played the %(top)s.")
    YOU_LEAD = _("You lead, so any kind of play will do.")
    OTHER_LEADS = _("%(who)s leads.")
    ONE_PLAY = _("Your whole hand is one play.")
    PLAN = _("I would play your hand in %(plays)s.")
    HELP = _("Help %(who)s, who has %(cards)s.")
    WATCH = _("Watch %(who)s, who has %(cards)s.")
    YOU_AT_ACE = _("To win the match, one of you must go out first and neither be last.")
    THEY_AT_ACE = _("They are at A: go out first, or leave one of them last, to stop them.")
    AVOID_LAST = _("Your partner went out first. You win the match unless you finish last.")
    LEAVE_LAST = _("They are at A and went out first. Only leaving the other last stops them.")
    NO_JOKERS = _("Your opponents have no jokers.")
    NOTHING_ABOVE = _("Your opponents have nothing above the %(rank)s.")
    THEY_WON = _("%(who)s went out first, so their team wins the hand.")
    FIRST_AND_SECOND = _("Your team went out first and second, the best result there is.")
    FIRST_AND_THIRD = _("Your team went out first and third, which wins the hand.")
    FIRST_AND_LAST = _("Your team went out first but also last, the smallest win.")
    # These are the badges.
    RECOMMENDED = _("Recommended")
    SMALLEST = _("Smallest")
    LARGEST = _("Largest")
    BOMB = _("Bomb")
    PASS = _("Pass")
    # These say what a play or a gift does to the hand.
    GOES_OUT = _("The %(play)s is all that you have left. Play it, and you are out.")
    SPENDS_BOMB = _("Spending the %(play)s leaves you %(left)s.")
    REGROUPS = _("After the %(play)s your other cards have to regroup, into %(left)s.")
    TAKES_FROM = _("The %(play)s takes from your %(lost)s, but the rest still make %(left)s.")
    ADDS_PLAYS = _(
        "The %(play)s breaks up your %(lost)s: from %(now)s plays you go up to %(left)s."
    )
    BREAKS = _("The %(play)s breaks up your %(lost)s, and leaves you %(left)s.")
    BREAKS_NOTHING = _("The %(play)s breaks nothing up, and leaves you %(left)s.")
    SPARE = _("The %(play)s is spare, so this is a free chance to shed it. That leaves %(left)s.")
    GIFT_BREAKS = _("Giving the %(card)s takes from your %(lost)s, and leaves you %(left)s.")
    GIFT_BREAKS_NOTHING = _("Giving the %(card)s breaks nothing up, and leaves you %(left)s.")
    GIFT_REGROUPS = _("Without the %(card)s your other cards have to regroup, into %(left)s.")
    # These say what a move does that another does not.
    KEEPS_WHOLE = _(
        "The %(play)s keeps your %(kept)s whole: %(left)s left, instead of "
        "%(more)s after the %(other)s."
    )
    KEEPS = _("The %(play)s keeps your %(kept)s for later.")
    AVOIDS_BREAK = _("The %(play)s keeps your %(kept)s, which the %(other)s would break up.")
    FEWER_PLAYS = _("The %(play)s leaves you %(left)s, instead of %(more)s after the %(other)s.")
    MORE_CARDS = _("The %(play)s sheds more cards at once than the %(other)s.")
    GIVES_LOWER = _("It is lower than the %(best)s, so you keep the higher card.")
    # These say what a play does at the table.
    UNBEATABLE = _("Count the cards: neither opponent can beat it, so your side leads next.")
    ONLY_BOMBS = _("Count the cards: only a bomb can beat it now.")
    BEATABLE = _("Count the cards: an opponent can beat it.")
    PARTNER_HAS_HIGHER = _("Your partner has a higher %(kind)s to follow it with.")
    OVERTAKES = _("It takes the trick away from your own partner.")
    CANNOT_GO_OUT = _("%(who)s has just %(cards)s, and cannot follow this to go out.")
    # These are about a pass.
    PARTNER_HOLDS = _("Your partner's %(top)s holds the trick. Save your cards for the opponents.")
    PARTNER_OUT = _("Your partner went out on the %(top)s. If it stands, the lead passes to you.")
    CANNOT_BEAT = _("Nothing in your hand beats the %(top)s, so pass and wait.")
    ONLY_BY_BREAKING = _("The %(play)s would beat it, but only by breaking up your %(lost)s.")
    MISSES_OUT = _("Passing misses the chance to go out with the %(play)s.")
    LEAVES_PARTNER = _("Passing keeps your cards, and leaves your partner's %(top)s on top.")
    YIELDS_LEAD = _(
        "Passing keeps your cards. If the %(top)s stands, the lead goes to %(who)s, "
        "who has %(cards)s."
    )
    PARTNER_TO_PLAY = _("Your partner, who has %(cards)s, still has a turn.")
    # These are verdicts.
    FORCED_PASS = _("You had nothing to beat it with, so passing was right.")
    SAME_MOVE = _("You chose %(mine)s, just as I would have.")
    OTHER_MOVE = _("You chose %(mine)s. I would have chosen %(best)s.")
    OTHER_GIFT = _("You gave the %(mine)s. I would have given the %(best)s.")
    TROUBLE = _("The trouble with the %(play)s: %(reason)s")
    # These are the reasons of the beginner and the intermediate.
    EMPTIES_HAND = _("It empties the hand.")
    PARTNER_WINNING = _("The partner is winning this trick.")
    ONLY_BOMB_WINS = _("Only a bomb wins here, and it could not resist.")


class Estimate(EstimatedClaim):
    # These say what a play does to the hand.
    WASTES_BOMB = _(
        "Leading the %(play)s wastes it. A bomb is for winning the lead, and you have that."
    )
    WORTH_BREAKING = _(
        "The %(play)s costs you your %(lost)s and leaves %(left)s, but I think it is worth it."
    )
    SHED_NOW = _(
        "The %(play)s would rarely get a chance on someone else's lead, so shed it now. "
        "That leaves %(left)s."
    )
    KEEP_FOR_LEAD = _("I would keep the %(play)s to win the lead later.")
    EASIER_LATER = _("The %(play)s should be easier to get rid of later than the %(other)s.")
    SOUND_LEAD = _("The %(play)s is a sound lead too, and leaves you %(left)s.")
    # These compare a move with another.
    HARDER_LATER = _("The %(play)s seems harder to get rid of later than the %(other)s.")
    EASIER_HAND = _("I think %(move)s leaves you an easier hand than %(rival)s.")
    LIKELIER_TO_STAND = _("The %(play)s seems likelier than the %(other)s to go unbeaten.")
    LESS_LIKELY_TO_STAND = _("It seems less likely than the %(other)s to win you the lead.")
    HARDER_TO_FOLLOW = _(
        "The opponents seem less likely to follow the %(play)s than the %(other)s."
    )
    WEAKER_FIRST = _("I would lead the weaker play first: the %(play)s before the %(other)s.")
    RIVAL_SUITS_THEM = _("An opponent has led that kind before, so the %(other)s may suit them.")
    RIVAL_LETS_OUT = _(
        "%(who)s has just %(cards)s, and seems likelier to go out on the %(other)s "
        "than on the %(play)s."
    )
    FEEDS_BETTER = _(
        "%(who)s has just %(cards)s, and seems likelier to go out on the %(play)s "
        "than on the %(other)s."
    )
    BETTER_ENDGAME = _("I think %(move)s gives you a better chance of going out than %(rival)s.")
    PREFERRED = _("On balance I prefer %(move)s to %(rival)s.")
    CLOSE = _("I see little to choose between %(move)s and %(rival)s.")
    EASIER_GIFT = _("I think that leaves you an easier hand than giving the %(best)s.")
    CLOSE_GIFT = _("Giving the %(best)s seems just as good.")
    # These say what a play does at the table.
    NO_BIGGER_BOMB = _("A bigger bomb is unlikely, so you should lead next.")
    PASSED_BEFORE = _(
        "Your opponents have passed on a %(kind)s no higher than this, so it should stand."
    )
    NO_HIGHER = _("They are unlikely to hold a higher %(kind)s, so you may well lead next.")
    FAIR_CHANCE = _("It has a fair chance to stand, and then the lead is yours.")
    COSTS_THEM = _("It may well be beaten, but that would cost them higher cards or a bomb.")
    RETAKE = _("If the %(play)s is beaten, your %(kept)s may win the trick back.")
    SUITS_THEM = _("An opponent has led a %(kind)s before, so it may suit them.")
    SUITS_PARTNER = _("Your partner has led a %(kind)s before, and may have more.")
    TOO_FAR = _("Even with the lead you would have %(left)s to go, so I would keep the bomb.")
    EARLY_BOMB = _("It seems early for a bomb: %(who)s still has %(cards)s.")
    TIME_FOR_BOMB = _("%(who)s is down to %(cards)s, so I think it is time for a bomb.")
    SPARE_BOMB = _("You can afford it, because you have another bomb in reserve.")
    PARTNER_BEATEN_ANYWAY = _(
        "Your partner's %(top)s would probably be beaten anyway, so you take nothing away."
    )
    COVERS_PARTNER = _("The %(play)s seems harder to beat than your partner's %(top)s.")
    WORTH_OVERTAKING = _("It overtakes your partner, but I think your side gains by it.")
    LETS_OUT = _("%(who)s has just %(cards)s, and could go out on it.")
    RAISES = _("%(who)s has just %(cards)s, so raise the play to shut them out.")
    LEADS_OUT = _("%(who)s has just %(cards)s, and could go out at once if left the lead.")
    SHUTS_PARTNER_OUT = _("%(who)s has just %(cards)s, and this could shut them out.")
    FEEDS = _("%(who)s has just %(cards)s, and may go out on it.")
    WORSE_ENDGAME = _("It seems to make the rest of your hand harder to get out in time.")
    GOOD_ENDGAME = _("With just the %(rest)s to follow, you have a good chance of going out.")
    # These are about a pass.
    PARTNER_MAY_BEAT = _("Your partner still has a turn, and may beat it more cheaply.")
    STAY_OUT_OF_WAY = _("%(who)s has just %(cards)s, and may go out if you stay out of the way.")
    WOULD_LET_OUT = _("%(who)s has just %(cards)s, and could go out on the %(play)s.")
    MAY_NOT_WIN = _("Even then it might not win you the lead.")
    SAVE_BOMB = _("Save your %(play)s for later: %(who)s still has %(cards)s.")
    NEEDED_LATER = _("The %(play)s would beat it, but I think it is worth more to you later.")
    MISSES_SHEDDING = _("Passing wastes a chance to shed the %(play)s.")
    PLAY_DOES_MORE = _(
        "Passing saves your cards, but I think the %(play)s does more for your side."
    )
    LEAVES_LEAD = _(
        "Passing saves your %(play)s, but may leave the lead to %(who)s, who has %(cards)s."
    )
    # These are verdicts.
    BETTER_MOVE = _("You chose %(mine)s. Well spotted: that seems better than my idea, %(best)s.")
    AS_GOOD = _("You chose %(mine)s. That is about as good as my idea, %(best)s.")
    OTHER_CARDS = _(
        "You chose %(mine)s, as I would have, but other cards would have cost you less."
    )
    SPARE_GIFT = _("You gave the %(mine)s, which you could well spare.")
    GOOD_GIFT = _("You gave the %(mine)s, which seems as good as any other.")
    # These are the reasons of the beginner and the intermediate.
    LEADS_LOWEST = _("It leads its lowest card, with as many others as it sees going together.")
    LEADS_LONGEST = _("Its lowest card is hard to spare, so it leads a long play that it sees.")
    LEADS_COSTLIEST = _("A lead sheds the group that would be hardest to play later.")
    CHEAPEST_WINNER = _("It beats the %(top)s with the lowest play that it thinks it can spare.")
    HASTY_BOMB = _("It sees no cheap way to beat the %(top)s, and could not resist a bomb.")
    SAVES_TOP_CARDS = _("It saves its best cards for later.")
    URGENT = _("Someone is close to going out, so this is worth a bomb or a broken group.")
    URGENT_HANDOVER = _("An opponent has just gone out, so it fights for the next lead.")
    NO_CHEAP_WINNER = _("It sees nothing that wins without a bomb or a broken group.")


@dataclass(frozen=True)
class Fact:
    """A claim, with the values that its sentence names and the splits that it counts."""

    claim: Known | Estimate
    play: Play | None = None
    """This is the move that the sentence is about, or None for a pass."""
    other: Play | None = None
    """This is the move that it is compared with, or None for a pass."""
    group: Play | None = None
    """This group of the hand is broken or kept."""
    plan: tuple[Play, ...] = ()
    """This is the coach's split of the whole hand."""
    rest: tuple[Play, ...] = ()
    """This is its split of what the move or the gift leaves."""
    other_rest: tuple[Play, ...] = ()
    top: Reading | None = None
    """This is the play to beat."""
    seat: Seat | None = None
    held: int = 0
    """This is the number of cards in that seat's hand."""
    card: Card = ""
    """This card is paid or returned."""
    other_card: Card = ""
    rank: Rank = ""
    quoted: "Fact | None" = None
