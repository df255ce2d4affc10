"""Reading the pairs of a tournament from a pasted spreadsheet or WeChat sign-up."""

from games.competition.signups.entries import Signup, Unclear, Why
from games.competition.signups.reader import identity, read

__all__ = ["Signup", "Unclear", "Why", "identity", "read"]
