"""The coach on declaring."""

from collections.abc import Mapping

from games.friends.bots.expert import declaring
from games.friends.view import FriendsView
from games.shengji.bots.declaring import DeclaringOption, Motive
from games.shengji.coach.declarations import BaseDeclarationExplainer
from games.shengji.declaring import Declaration


class DeclarationExplainer(BaseDeclarationExplainer[FriendsView]):
    def ranked(self) -> list[DeclaringOption]:
        return declaring.ranked(self.view)

    def motives(self, shown: Declaration | None) -> Mapping[Motive, float]:
        return declaring.motives(self.view, shown)
