"""What the calls, and the points that undecided seats give away, suggest about the called cards."""

from games.friends.bots.sides import open_cards
from games.friends.view import FriendsView
from games.shengji.bots.master.cues import Cue, Cues
from games.shengji.bots.master.records import KITTY
from games.shengji.trumps import points


class FriendsCues(Cues):
    def __init__(self, view: FriendsView) -> None:
        super().__init__(view)
        called = open_cards(view)
        self.mark(KITTY, Cue.CALLED_AND_BURIED, called)
        self._read_calls(view)
        for trick in view.history if called else ():
            seats = [play.seat for play in trick.plays]
            cue = Cue.FED_DEALERS if view.is_with_dealer(trick.winner) else Cue.FED_OTHERS
            for play in trick.plays[seats.index(trick.winner) + 1 :]:
                if points(play.cards) and not view.is_with_dealer(play.seat):
                    self.mark(play.seat, cue, called)

    def _read_calls(self, view: FriendsView) -> None:
        """A dealer who calls a later copy usually holds the earlier ones, and no more."""
        assert view.dealer is not None
        plays = [play for trick in view.history for play in trick.plays if play.seat == view.dealer]
        for card in open_cards(view):
            skipped = min(call.nth for call in view.calls if call.card == card) - 1
            holds_more = skipped > sum(play.cards.count(card) for play in plays)
            cue = Cue.CALLED_LATER_COPY if holds_more else Cue.CALLED_FIRST_COPY
            self.mark(view.dealer, cue, [card])
