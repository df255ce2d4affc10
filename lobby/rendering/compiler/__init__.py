"""A compiler from the table's Django templates to Python functions, one for each language.

Django walks a template's tree at every render, and a move renders dozens of fragments. Django still
parses the templates, and renders any template that uses a tag which the compiler does not support.
tests/lobby/rendering/test_compiler.py checks that both give the same HTML, and that no fragment
falls back to Django.
"""

from lobby.rendering.compiler.statements import Render, UnsupportedTag, compile_template, compiled

__all__ = ["Render", "UnsupportedTag", "compile_template", "compiled"]
