"""The table's templates as Python functions, one for each language.

Django walks a template's tree at every render, and a move renders dozens of fragments. Django
still parses them, and renders whatever is not known here. A test holds that both agree.
"""

from lobby.rendering.compiler.statements import Render, compiled

__all__ = ["Render", "compiled"]
