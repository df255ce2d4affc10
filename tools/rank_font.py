"""Write static/cards/ranks.woff, the narrow lettering of the cards' ranks. This needs npm.

It is served because many devices have no condensed font, and a wide 10 would hide its suit.
"""

from pathlib import Path

from tools.brush_font import cut_down
from tools.npm_package import read_files

PACKAGE = "@fontsource/roboto-condensed@5.2.8"
FOLDER = Path(__file__).resolve().parent.parent / "static/cards"


def main() -> None:
    font_file, licence = read_files(
        PACKAGE, "files/roboto-condensed-latin-700-normal.woff", "LICENSE"
    )
    cut_down(font_file, "0123456789JQKA").save(FOLDER / "ranks.woff")
    (FOLDER / "ranks-LICENSE.txt").write_bytes(licence)


if __name__ == "__main__":
    main()
