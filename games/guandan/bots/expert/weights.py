"""The weights of the expert's evaluation. `tools/tune_guandan.py` adjusts them."""

from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Weights:
    # A play in hand costs its base in leads, less for a high rank and for a chance to stand.
    single: float = 1.52
    single_rank: float = 0.752
    single_stands: float = 0.913
    pair: float = 1.39
    pair_rank: float = 0.82
    pair_stands: float = 0.638
    triple: float = 0.966
    triple_rank: float = 0.737
    triple_stands: float = 0.587
    run: float = 1.3
    run_rank: float = 0.415
    run_stands: float = 0.406
    bomb: float = 1.19
    bomb_step: float = 0.124
    bomb_stands: float = 1.43
    extra_play: float = 0.2
    lost_bomb: float = 0.8

    # These weights score a lead.
    lead_stands: float = 0.303
    lead_cards: float = 0.0214
    lead_single: float = -0.093
    lead_rank: float = 0.224
    retake: float = 0.385
    partners_kind: float = 0.0964
    opponents_kind: float = 0.081
    lead_followed: float = 0.598

    # These weights score a play over an opponent's.
    follow: float = 0.197
    win_lead: float = 0.806
    win_lead_threat: float = 3.03
    win_lead_short: float = 0.702
    partner_behind: float = 0.566
    bomb_use: float = 0.473
    bomb_early: float = 0.826
    bomb_spare: float = 0.242
    bomb_high: float = 0.172

    # These weights score a play over the partner's.
    overtake: float = 0.339
    overtake_near: float = 1.04
    overtake_stands: float = 0.753
    cover: float = 0.294

    # These weights apply when a seat is close to going out.
    horizon: float = 6.37
    block: float = 4.12
    feed: float = 3.54
    endgame: float = 4.7

    # The remaining weights are probabilities, so tuning keeps them below 1.
    after_pass: float = 0.315
    surplus: float = 0.7
    after_no_bomb: float = 0.541
    keeps_run: float = 0.682
    spends_wild: float = 0.555
    keeps_bombs: float = 0.577
    last_set: float = 0.52
    last_run: float = 0.363
    gets_bombed: float = 0.604
    survival: float = 0.798
    survival_threat: float = 0.506
    enters_in_kind: float = 0.98
    enters_common: float = 0.469
    enters_rare: float = 0.293
    enters_anyhow: float = 0.0798


WEIGHTS = Weights()
_NAMES = [each.name for each in fields(Weights)]
CHANCES = _NAMES[_NAMES.index("after_pass") :]
