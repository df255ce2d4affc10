"""Deals of the unseen cards that agree with all that the play has shown, and are plausible."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.cards import constraints
from games.cards.constraints import Check, Constraints, Hands, Holder
from games.core.seating import Seating
from games.shengji import inference, sampling
from games.shengji.bots.master import dealing
from games.shengji.bots.master.card_sets import MAX_COPIES
from games.shengji.bots.master.cues import Cue, Cues
from games.shengji.bots.master.dealing import SAMPLER, Sampler
from games.shengji.bots.master.records import FACE_COUNT, KITTY, new_records
from games.shengji.state import Phase
from games.shengji.trumps import ACE

ODDS_FILE = Path(__file__).with_name("cue_odds.json")
"""`tools.tune_master_cues` fits the factor by which each cue multiplies a card's odds."""
ODDS: dict[str, float] = json.loads(ODDS_FILE.read_text())
BURIED_SUIT_PERCENT, SECOND_BURIED_SUIT_PERCENT = 70, 30
"""A dealer buries a suit's losers this often if they fit, and this often beside a known void."""
MAX_DRAWS = 4
"""After this many batches that fail a check too often, the samples that passed are used again."""

Deals = NDArray[np.int64]
"""This holds the bit masks of the cards, by sample and by holder."""


class Samples:
    def __init__(self, cues: Cues, seating: Seating) -> None:
        self.view, self.codes, self.cues = cues.view, cues.codes, cues
        self.known = sampling.known_constraints(self.view, seating)
        self._first = self._place_shown_cards()
        self.checks = [check for check in self.known.checks if self._may_fail(check)]
        """These facts about tractors and failed throws are no bounds, so samples must be tested."""
        self._samplers = new_records(SAMPLER)
        self._write_bounds(self._samplers[0])
        self._write_weights(self._samplers[0])
        self._write_burial(self._samplers[0])

    def sampler(self) -> Sampler:
        """Return a sampler at the first deal, so that earlier draws have no effect on it."""
        fresh: Sampler = self._samplers.copy()[0]
        return fresh

    def draw(self, seed: int, count: int) -> Deals:
        sampler, rng = self.sampler(), np.random.default_rng(seed)
        if not self.checks:
            return dealing.deal(sampler, dealing.random_numbers(sampler, count, rng))
        passed: list[Deals] = []
        unused = Random(seed)
        for _ in range(MAX_DRAWS):
            for deal in dealing.deal(sampler, dealing.random_numbers(sampler, count, rng)):
                hands = self.hands(deal)
                if all(check(hands, unused) is None for check in self.checks):
                    passed.append(deal)
                if len(passed) == count:
                    return np.array(passed)
        passed += [self._encoded(self.known.deal(unused)) for _ in range(MAX_DRAWS)]
        return np.resize(passed, (count, KITTY + 1, MAX_COPIES))

    def hands(self, deal: Deals) -> Hands:
        masks = deal.tolist()
        return {holder: self.codes.decode(masks[_index(holder)]) for holder in self._holders}

    @property
    def _holders(self) -> list[Holder]:
        return [*self.view.seating.seats, constraints.KITTY]

    def _encoded(self, hands: Hands) -> Deals:
        deal = np.zeros((KITTY + 1, MAX_COPIES), np.int64)
        for holder in self._holders:
            deal[_index(holder)] = self.codes.encode(hands[holder])
        return deal

    def _place_shown_cards(self) -> Hands:
        """Return a first deal, and fix where the cards lie that the dealer showed before burying.

        They are trumps, so they are taken to be in the hand unless the play rules that out.
        """
        view, known, dealer = self.view, self.known, self.view.dealer
        assert dealer is not None
        shown = inference.declared(view.declarations, dealer) | Counter(view.turned_up)
        for play in (play for trick in view.history for play in trick.plays):
            if play.seat == dealer:
                shown -= Counter(play.cards)
        hopeful = replace(known, minimum=dict(known.minimum))
        hopeful.require(dealer, shown.elements())
        try:
            first = hopeful.deal(Random(0))
        except ValueError:
            first = known.deal(Random(0))
        for card, copies in shown.items():
            held = min(copies, first[dealer].count(card))
            known.require(dealer, [card] * held)
            known.require(constraints.KITTY, [card] * (copies - held))
        return first

    def _may_fail(self, check: Check) -> bool:
        """A check asks for some cards or forbids some, so the extreme hands are enough to try."""
        known = self.known
        fewest = {h: _repeated(known, h, known.minimum, 0) for h in self._holders}
        most = {h: _repeated(known, h, known.maximum, MAX_COPIES) for h in self._holders}
        fails = any(check(hands, Random(0)) is not None for hands in (fewest, most))
        # A protected set passes where fewer copies would fail, so there the extremes prove nothing.
        return fails or self.view.rules.protects_sets

    def _write_bounds(self, sampler: Sampler) -> None:
        numbers, known = self.codes.numbers, self.known
        fewest, most, copies = map(np.asarray, (sampler.fewest, sampler.most, sampler.copies))
        most[:] = MAX_COPIES
        for bounds, stored in ((known.minimum, fewest), (known.maximum, most)):
            for (holder, card), count in bounds.items():
                stored[_index(holder), numbers[card]] = count
        for holder in self._holders:
            np.add.at(copies[_index(holder)], [numbers[card] for card in self._first[holder]], 1)
        slots = np.repeat(np.arange(copies.size), (copies - fewest).ravel())
        sampler.slot_count = len(slots)
        sampler.holders[: len(slots)], sampler.cards[: len(slots)] = np.divmod(slots, FACE_COUNT)

    def _write_weights(self, sampler: Sampler) -> None:
        weights = np.asarray(sampler.weights)
        weights[:] = 1
        for (holder, cue), mask in sorted(self.cues.marked.items()):
            weights[holder, marked_cards(mask)] *= ODDS[cue.name]

    def _write_burial(self, sampler: Sampler) -> None:
        view, trump, marked = self.view, self.view.trump, self.cues.marked
        assert view.dealer is not None
        if view.me == view.dealer or view.phase is not Phase.PLAY:
            return
        sampler.dealer = view.dealer
        sampler.losers = self.codes.mask(c for c in self.codes.faces if trump.height(c) < ACE)
        held = self.codes.mask(
            c for (h, c), n in self.known.minimum.items() if n and h == view.dealer
        )
        ruled_out = marked[KITTY, Cue.BURIED_FOLLOWED] | marked[KITTY, Cue.BURIED_VOID] | held
        for suit, number in self.codes.suits.items():
            losers = self.codes.mask(trump.of_suit(self.codes.faces, suit)) & sampler.losers
            sampler.buriable[number] = 0 if losers & ruled_out else losers
        has_void = marked[KITTY, Cue.BURIED_VOID]
        sampler.buried_suit_percent = (
            SECOND_BURIED_SUIT_PERCENT if has_void else BURIED_SUIT_PERCENT
        )


def marked_cards(mask: int) -> NDArray[np.bool_]:
    return (mask >> np.arange(FACE_COUNT) & 1).astype(np.bool_)


def _index(holder: Holder) -> int:
    return KITTY if holder == constraints.KITTY else holder


def _repeated(
    known: Constraints, holder: Holder, bounds: constraints.Copies, usual: int
) -> list[str]:
    """Return the hand that has as many copies of each card as the bounds say."""
    return [
        card
        for card, copies in known.cards.items()
        for _ in range(min(copies, bounds.get((holder, card), usual)))
    ]
