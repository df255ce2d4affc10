"""How much the expert makes of each thing that it weighs. `tools/tune_guandan.py` adjusts them."""

from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Weights:
    # The burden of a play in hand, in leads: its base, less for its rank, less if it would stand.
    single: float = 1.2
    single_rank: float = 1.0
    single_stands: float = 0.8
    pair: float = 1.05
    pair_rank: float = 0.9
    pair_stands: float = 0.7
    triple: float = 1.0
    triple_rank: float = 0.7
    triple_stands: float = 0.6
    run: float = 1.0
    run_rank: float = 0.5
    run_stands: float = 0.5
    bomb: float = 1.0
    bomb_step: float = 0.1
    bomb_stands: float = 0.9

    # Leading.
    lead_stands: float = 0.3
    lead_cards: float = 0.02
    lead_single: float = -0.1
    lead_rank: float = 0.2
    retake: float = 0.3
    partners_kind: float = 0.1
    opponents_kind: float = 0.1
    gift: float = 0.5

    # Following an opponent.
    follow: float = 0.15
    seize: float = 0.7
    seize_threat: float = 1.2
    seize_short: float = 0.6
    partner_behind: float = 0.4
    bomb_use: float = 0.5
    bomb_early: float = 0.5
    bomb_spare: float = 0.15
    bomb_high: float = 0.2

    # Following the partner.
    overtake: float = 0.35
    overtake_near: float = 1.0
    overtake_stands: float = 1.0
    cover: float = 0.3

    # Someone is about to go out.
    horizon: float = 5.0
    block: float = 3.0
    last_lead: float = 1.5
    feed: float = 3.0
    race: float = 2.5

    # Chances, each from 0 to 1.
    after_pass: float = 0.35
    after_sparing: float = 0.7
    keeps_run: float = 0.6
    spends_wild: float = 0.5
    hoarding: float = 0.7
    last_set: float = 0.6
    last_run: float = 0.35
    gets_bombed: float = 0.6
    survival: float = 0.9
    survival_threat: float = 0.6
    enters_in_kind: float = 0.75
    enters_common: float = 0.6
    enters_rare: float = 0.25
    enters_anyhow: float = 0.1


WEIGHTS = Weights()
_NAMES = [each.name for each in fields(Weights)]
CHANCES = _NAMES[_NAMES.index("after_pass") :]
