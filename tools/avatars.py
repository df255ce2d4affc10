"""Write static/avatars/ from Microsoft's Fluent Emoji. This needs npm."""

import json
from pathlib import Path

from tools.npm_package import read_files

PACKAGE = "@iconify-json/fluent-emoji-flat@1.2.6"
FOLDER = Path(__file__).resolve().parent.parent / "static/avatars"
ICONS = {
    "rat": "mouse-face",
    "ox": "cow-face",
    "tiger": "tiger-face",
    "rabbit": "rabbit-face",
    "dragon": "dragon-face",
    "snake": "snake",
    "horse": "horse-face",
    "goat": "ewe",
    "monkey": "monkey-face",
    "rooster": "chicken",
    "dog": "dog-face",
    "pig": "pig-face",
    "fox": "fox",
    "cat": "cat-face",
    "bear": "bear",
    "frog": "frog",
    "lion": "lion",
    "wolf": "wolf",
    "deer": "deer",
    "duck": "duck",
    "coach": "panda",
}
"""This maps the key of each person's, bot's or coach's avatar to its icon in the package."""


def main() -> None:
    [data] = read_files(PACKAGE, "icons.json")
    icons = json.loads(data)["icons"]
    for key, icon in ICONS.items():
        opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        (FOLDER / f"{key}.svg").write_text(f"{opening}{icons[icon]['body']}</svg>\n")


if __name__ == "__main__":
    main()
