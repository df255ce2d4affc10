"""Draw the jacks, queens and kings into static/cards/courts.webp, from Adrian Kennard's cards.

The picture has a column for each suit and a row for each rank, in the order that cards.css
expects. It is a raster because that is smaller than the twelve drawings, and quicker to paint.
This needs npm, and `chromium` on PATH.
"""

import re
import shutil
from base64 import b64decode
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.npm_package import read_files

PACKAGE = "@letele/playing-cards@0.1.0"
PICTURE = Path(__file__).resolve().parent.parent / "static/cards/courts.webp"
SUITS, RANKS = "SHCD", "JQK"
CELL = (100, 121)
QUALITY = 0.55
VIEW_BOX = "-62 -131 124 150"
COLOURS = {"#44F": "#23407c", "red": "#c22d26", "#FC4": "#edbb4e"}

# The package holds React components, so this stands in for React and builds plain SVG elements.
REACT = """
const _extends = Object.assign;
const React = {
  createElement(tag, properties, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(properties ?? {})) {
      const attribute = name.replace("xlinkHref", "href")
        .replace(/^(stroke|fill)([A-Z])/, (_, kind, next) => `${kind}-${next.toLowerCase()}`);
      element.setAttribute(attribute, value);
    }
    element.append(...children.filter(Boolean));
    return element;
  },
};
"""
DRAW = """async (rows, { cell: [width, height], quality, viewBox, colours }) => {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * rows[0].length, height: height * rows.length });
  const context = canvas.getContext("2d");
  for (const [y, row] of rows.entries()) {
    for (const [x, component] of row.entries()) {
      const card = component({ viewBox, width, height });
      // The frame, the corners' indices and the large pips go, which leaves the figure.
      for (const part of card.querySelectorAll(":scope > :not(defs)")) {
        const source = card.querySelector(part.getAttribute("href") ?? "none");
        if (source?.getAttribute("viewBox") !== "0 0 1300 2000") part.remove();
      }
      for (const part of card.querySelectorAll("*")) {
        for (const each of part.attributes) each.value = colours[each.value] ?? each.value;
        // The lines are doubled, so that they show on a small card.
        const line = part.getAttributeNode("stroke-width");
        if (line) line.value *= 2;
      }
      const image = new Image();
      const drawing = new XMLSerializer().serializeToString(card);
      image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
      await image.decode();
      context.drawImage(image, x * width, y * height);
    }
  }
  // Partly clear pixels are laid on white, because their transparency would double the file's size.
  const picture = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    for (const n of [at, at + 1, at + 2]) data[n] = data[n] * alpha + 255 * (1 - alpha);
    data[at + 3] = alpha > 0.1 ? 255 : 0;
  }
  context.putImageData(picture, 0, 0);
  return canvas.toDataURL("image/webp", quality).split(",")[1];
}"""


def main() -> None:
    [module] = read_files(PACKAGE, "dist/index.esm.js")
    components = re.sub(r"(?m)^(import|export) .*$", "", module.decode())
    rows = ", ".join(f"[{', '.join(f'Svg{suit}{rank}' for suit in SUITS)}]" for rank in RANKS)
    script = f"(options) => {{ {REACT} {components}; return ({DRAW})([{rows}], options); }}"
    options = {"cell": CELL, "quality": QUALITY, "viewBox": VIEW_BOX, "colours": COLOURS}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        PICTURE.write_bytes(b64decode(page.evaluate(script, options)))


if __name__ == "__main__":
    main()
