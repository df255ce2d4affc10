"""Messages that the coach no longer says."""

from games.core.text import gettext_noop as _

# Stored reviews hold these messages as text, so the catalogues must keep their translations.
RETIRED = (
    _("You chose %(mine)s. Well spotted: that is better than my idea, %(best)s."),
    _("Passing saves your cards, but the %(play)s does more for your side."),
    _("The %(play)s would beat it, but you will need that to win the lead later."),
    _("The %(play)s costs you your %(lost)s and leaves %(left)s, but it is worth it."),
    _("The %(play)s breaks up your %(lost)s, and you would still need %(left)s."),
    _("The %(play)s will be easier to get rid of later than the %(best)s."),
    _("The %(play)s is one of your strongest plays. Keep it to win the lead later."),
    _("If it is beaten, your %(top)s can win the trick back."),
    _("Count the cards: neither opponent can beat it, so you lead next."),
    _("It overtakes your partner, but here your own hand gains more."),
    _("Even with the lead, you would still be too far from going out."),
    _("It is early for a bomb: %(who)s still has %(cards)s."),
    _("%(who)s is down to %(cards)s and must not keep the lead."),
    _("It makes the rest of your hand harder to get out in time."),
    _("It is too easily beaten to win you the lead."),
    _("It may well be beaten, but that will cost them a higher %(kind)s."),
)
