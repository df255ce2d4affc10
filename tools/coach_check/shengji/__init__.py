"""The checks of the claims that Tractor and Finding Friends have in common."""

from tools.coach_check.shengji import burials, comparisons, declarations, habits, kept_cards, plays

SHARED_CHECKS = {
    **burials.CHECKS,
    **comparisons.CHECKS,
    **declarations.CHECKS,
    **habits.CHECKS,
    **kept_cards.CHECKS,
    **plays.CHECKS,
}
