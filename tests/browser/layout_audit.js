// This function lists what is too small, cut off or covered on the screen. With a dialog or an overlay open, it is given
// that element as `rootSelector`, since whatever lies behind is meant to be covered.

(rootSelector) => {
  const MIN_TEXT = 14;
  const MIN_BUTTON = 44;
  const PIECE = "img.tile, .face";
  const root = document.querySelector(rootSelector);
  const faults = new Set();

  // Hit testing must see everything that is painted, and not only what takes taps.
  const everything = new CSSStyleSheet();
  everything.replaceSync("* { pointer-events: auto !important }");

  const styleOf = (element) => getComputedStyle(element);
  const label = ({ id, className, localName }) => (id ? `#${id}` : `${localName}.${className.baseVal ?? className}`);
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(".unseen");
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

  function isOpaque(element) {
    const { backgroundColor, backgroundImage } = styleOf(element);
    const alpha = Number(backgroundColor.match(/[\d.]+/g)[3] ?? 1);
    return isShown(element) && (alpha > 0.3 || backgroundImage !== "none" || element.matches("img, canvas"));
  }

  /** Return what cuts the box off, or "scroll" if the player can scroll to it, or nothing if it is all in sight. */
  function clipper(element, box, slack = 1) {
    const outside = ({ left, top, right, bottom }) => ({
      x: box.left < left - 1 || box.right > right + 1,
      y: box.top < top - slack || box.bottom > bottom + slack,
    });
    for (const each of ancestors(element).slice(0, -2)) {
      const { overflowX, overflowY, position, display } = styleOf(each);
      const { x, y } = outside(each.getBoundingClientRect());
      for (const [isOutside, overflow] of [[y, overflowY], [x, overflowX]]) {
        if (!isOutside || overflow === "visible" || ["inline", "contents"].includes(display)) continue;
        return ["auto", "scroll"].includes(overflow) ? "scroll" : each;
      }
      if (position === "fixed") break;
    }
    const { x, y } = outside({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    if (x || (y && !document.querySelector("body:not(.table-page)"))) return document.body;
    return y ? "scroll" : null;
  }

  function coverer(element, [x, y]) {
    const stack = document.elementsFromPoint(x, y);
    const above = stack.slice(0, Math.max(0, stack.findIndex((each) => each.contains(element))));
    return above.find((each) => !element.contains(each) && isOpaque(each));
  }

  // A nickname may be of any length, and a line that opens in full when tapped may be too. They may end in an ellipsis.
  const mayBeShortened = (element, cut) =>
    element.closest("bdi, [data-abridged]") && (styleOf(cut).textOverflow === "ellipsis" || styleOf(cut).webkitLineClamp !== "none");

  function checkText(node) {
    const [element, range] = [node.parentElement, document.createRange()];
    if (!node.data.trim() || element.closest(`${PIECE}, option, noscript`) || !isShown(element)) return [];
    const [name, size] = [`"${node.data.trim().slice(0, 24)}"`, parseFloat(styleOf(element).fontSize)];
    const scale = element.offsetWidth ? element.getBoundingClientRect().width / element.offsetWidth : 1;
    if (size * Math.min(1, scale + 0.05) < MIN_TEXT) faults.add(`${name} is ${(size * Math.min(1, scale)).toFixed(1)} px`);
    range.selectNodeContents(node);
    return [...range.getClientRects()].flatMap((box) => {
      // A line's box is taller than its glyphs.
      const cut = clipper(element, box, size * 0.3);
      if (cut && cut !== "scroll" && !mayBeShortened(element, cut)) faults.add(`${name} is cut off by ${label(cut)}`);
      if (cut || box.width < 4) return [];
      const [x, y] = centre(box);
      const over = [box.left + 3, x, box.right - 3].map((at) => coverer(element, [at, y])).find(Boolean);
      if (over) faults.add(`${name} is under ${label(over)}`);
      return [{ name, node, left: box.left, right: box.right, top: y - size * 0.4, bottom: y + size * 0.4 }];
    });
  }

  function checkOverlaps(lines) {
    for (const [index, a] of lines.entries()) {
      for (const b of lines.slice(0, index)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        // A line that ends in an ellipsis reports two boxes.
        if (across > 2 && down > 2 && a.node !== b.node) faults.add(`${a.name} runs into ${b.name}`);
      }
    }
  }

  /** Pieces may overlap one another, as in a fan of cards, but nothing else may hide one. */
  function checkPiece(piece) {
    const [box, name] = [piece.getBoundingClientRect(), piece.alt || piece.getAttribute("aria-label") || label(piece)];
    const cut = clipper(piece, box);
    // A game's picture is cropped on purpose.
    if (cut && cut !== "scroll" && !cut.matches(".picture")) faults.add(`${name} is cut off by ${label(cut)}`);
    const points = cut ? [] : [centre(box), [box.left + box.width / 4, box.top + box.height / 4]];
    const over = points.map((point) => coverer(piece, point)).find((each) => each && !each.closest(`${PIECE}, [data-face]`));
    if (over) faults.add(`${name} is under ${label(over)}`);
  }

  function checkButton(button) {
    const [box, name] = [button.getBoundingClientRect(), button.id || button.ariaLabel || button.textContent.trim()];
    const cut = clipper(button.parentElement, box);
    if (cut && cut !== "scroll") faults.add(`the button ${name} is cut off by ${label(cut)}`);
    const over = !cut && coverer(button, centre(box));
    if (over) faults.add(`the button ${name} is under ${label(over)}`);
    const [width, height] = [Math.round(box.width), Math.round(box.height)];
    if (Math.min(width, height) < MIN_BUTTON) faults.add(`the button ${name} is ${width} by ${height}`);
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (scrollHeight > innerHeight && document.querySelector(".table-page")) faults.add("the page scrolls");

  document.adoptedStyleSheets = [everything];
  const [walker, lines] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) lines.push(...checkText(walker.currentNode));
  if (!lines.length) faults.add("no text is shown");
  checkOverlaps(lines);
  [...root.querySelectorAll(PIECE)].filter(isShown).forEach(checkPiece);
  [...root.querySelectorAll("button:not([data-face]), .button")].filter(isShown).forEach(checkButton);
  document.adoptedStyleSheets = [];
  return [...faults];
};
