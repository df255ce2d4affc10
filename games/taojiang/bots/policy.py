"""The two rules of play that Taojiang's bots share."""

from games.mahjong.tiles import Tile
from games.taojiang.prompts import WIN
from games.taojiang.view import TaojiangView


def takes_win(view: TaojiangView) -> bool:
    """Return whether a win is offered, unless the seat chose to play on with three earth tiles."""
    assert view.prompt
    return bool(view.win_fan) and (view.prompt.default == WIN or not view.prompt.select)


def discardable(view: TaojiangView) -> list[Tile]:
    """Return the tiles that may be discarded, leaving out the king if there is any other."""
    assert view.prompt
    tiles = [option.pieces[0] for option in view.prompt.options if option.verb == "discard"]
    return [tile for tile in tiles if tile != view.king] or tiles
