"""Draw the mahjong tiles into static/tiles/ and the favicon into static/icon.svg.

The images are committed, so this runs only when the artwork changes. It needs two fonts:

    pip install fonttools brotli
    apt-get install fonts-lxgw-wenkai
    npm pack @fontsource/noto-sans-symbols-2@5.3.0
    tar xzf fontsource-noto-sans-symbols-2-5.3.0.tgz
    python -m tools.tiles \\
        --brush-font "$(fc-match -f '%{file}' 'LXGW WenKai:bold')" \\
        --symbol-font package/files/noto-sans-symbols-2-symbols-400-normal.woff2

The same fonts always give the same bytes. Their licence is in static/tiles/NOTICE.txt.
"""

import argparse
from pathlib import Path

from .fonts import Font, FontError
from .tileset import images

STATIC = Path(__file__).resolve().parents[2] / "static"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.tiles",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--brush-font", type=Path, required=True, help="LXGW WenKai Bold")
    parser.add_argument("--symbol-font", type=Path, required=True, help="Noto Sans Symbols 2")
    parser.add_argument("--out", type=Path, default=STATIC, help="folder to write (static/)")
    args = parser.parse_args()
    try:
        brush = Font(args.brush_font, "LXGW WenKai Bold")
        symbols = Font(args.symbol_font, "Noto Sans Symbols 2 Regular")
        # Everything is drawn before anything is written, so a bad font spoils no file.
        drawn = images(brush, symbols)
        for name, image in drawn.items():
            target = args.out / name
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(image.encode())
    except (FontError, OSError) as error:
        parser.exit(1, f"error: {error}\n")
    print(f"Wrote {len(drawn)} images to {args.out}")


if __name__ == "__main__":
    main()
