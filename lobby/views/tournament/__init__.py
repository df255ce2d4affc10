"""A tournament's pages. `page` is the one that its link opens."""

from lobby.views.tournament.public import page

__all__ = ["page"]
