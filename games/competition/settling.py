"""Settling an evening in whole points: sharing an amount out, and who then pays whom."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Payment:
    payer: int
    payee: int
    points: int


def share_out(amount: int, weights: Mapping[int, int]) -> dict[int, int]:
    """Divide the amount by largest remainder. Of equal remainders, the lower id goes first."""
    if any(weight < 0 for weight in weights.values()):
        raise ValueError("A weight cannot be negative.")
    if amount == 0:
        return dict.fromkeys(weights, 0)
    if amount < 0:
        return {person: -share for person, share in share_out(-amount, weights).items()}
    total = sum(weights.values())
    if total == 0:
        raise ValueError("Nobody has a weight, so the amount cannot be shared out.")
    shares = {person: amount * weight // total for person, weight in weights.items()}
    by_remainder = sorted(weights, key=lambda person: (-(amount * weights[person] % total), person))
    for person in by_remainder[: amount - sum(shares.values())]:
        shares[person] += 1
    return shares


def payments(totals: Mapping[int, int]) -> list[Payment]:
    """Return payments that clear the totals: at most one fewer than there are people."""
    if excess := sum(totals.values()):
        raise ValueError(f"The totals must sum to zero, and they sum to {excess}.")
    debts = {person: -total for person, total in sorted(totals.items()) if total < 0}
    claims = {person: total for person, total in sorted(totals.items()) if total > 0}
    made = []
    while debts:
        payer, payee = _next_to_settle(debts, claims)
        points = min(debts[payer], claims[payee])
        made.append(Payment(payer, payee, points))
        for open_amounts, person in ((debts, payer), (claims, payee)):
            open_amounts[person] -= points
            if not open_amounts[person]:
                del open_amounts[person]
    return made


def _next_to_settle(debts: Mapping[int, int], claims: Mapping[int, int]) -> tuple[int, int]:
    """Prefer exact opposites, since one payment then clears two people."""
    payers = sorted(debts, key=lambda person: -debts[person])
    payee_of = {points: person for person, points in reversed(list(claims.items()))}
    for payer in payers:
        if debts[payer] in payee_of:
            return payer, payee_of[debts[payer]]
    return payers[0], payee_of[max(payee_of)]
