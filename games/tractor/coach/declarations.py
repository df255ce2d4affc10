"""The coach on declaring."""

from collections.abc import Mapping

from games.shengji.bots.declaring import DeclaringOption, Motive
from games.shengji.coach.declarations import BaseDeclarationExplainer
from games.shengji.coach.facts import Fact
from games.shengji.declaring import Declaration
from games.tractor.bots.expert import declaring
from games.tractor.coach.facts import TractorEstimate
from games.tractor.view import TractorView


class DeclarationExplainer(BaseDeclarationExplainer[TractorView]):
    def ranked(self) -> list[DeclaringOption]:
        return declaring.ranked(self.view)

    def motives(self, shown: Declaration | None) -> Mapping[Motive, float]:
        return declaring.motives(self.view, shown)

    def explain(
        self, motive: Motive, better: Declaration | None, worse: Declaration | None
    ) -> list[Fact]:
        if motive is not Motive.OTHERS_CHOICE:
            return super().explain(motive, better, worse)
        if not (standing := self.view.declaration):
            return [Fact(TractorEstimate.DECLARE_FIRST)]
        claim = TractorEstimate.OPPONENTS_CHOICE if better else TractorEstimate.PARTNERS_CHOICE
        return [Fact(claim, suit=standing.suit)]
