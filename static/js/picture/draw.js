// This module draws an element as a PNG. It is drawn here because the server has no Chinese font.

import { createContext, destroyContext, domToPng } from "../../vendor/modern-screenshot.js";

const scale = 3;
// A custom property keeps its url() as it was written, which is relative to this folder.
const STYLE_SHEETS = new URL("../../css/", import.meta.url);
// WebKit paints a picture's own images late, so the library repaints once for each image, which takes seconds.
const MAX_REPAINTS = 3;

/**
 * Return a data: URL, the only kind that WeChat saves on a long press, of an element that is not in the page.
 * The element is laid out inside `.picture-stage`, so that the picture is the same on every screen.
 */
export async function drawPicture(element) {
  const stage = Object.assign(document.createElement("div"), { className: "picture-stage", ariaHidden: "true" });
  for (const named of element.querySelectorAll("[id]")) named.removeAttribute("id");
  for (const time of element.querySelectorAll("time:empty")) {
    time.textContent = new Date(time.dateTime).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  }
  stage.append(element);
  document.body.append(stage);
  try {
    // The layout starts the fetching of any font that only the picture uses, and the text must be measured in that font.
    stage.getBoundingClientRect();
    await document.fonts.ready;
    // The library's own embedding of fonts needs a <style> in the page, which the CSP forbids.
    const context = await createContext(element, { scale, font: false });
    context.onEmbedNode = async () => {
      context.drawImageCount = Math.min(context.drawImageCount, MAX_REPAINTS);
      // The library puts the styles of pseudo-elements here, without inlining their pictures.
      const styles = context.svgStyleElement;
      const sheets = [withFilesInlined(styles.textContent, STYLE_SHEETS), ...fontFacesInUse().map((rule) => withFilesInlined(rule.cssText, rule.parentStyleSheet.href))];
      styles.textContent = (await Promise.all(sheets)).join("\n");
    };
    return await domToPng(context).finally(() => destroyContext(context));
  } finally {
    stage.remove();
  }
}

function fontFacesInUse() {
  const unquoted = (family) => family.replaceAll('"', "");
  const inUse = [...document.fonts].filter(({ status }) => status !== "unloaded").map(({ family }) => unquoted(family));
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  return rules.filter((rule) => rule instanceof CSSFontFaceRule && inUse.includes(unquoted(rule.style.getPropertyValue("font-family"))));
}

/** Return the CSS with a data: URL for each file that it names, because a picture can fetch nothing. */
async function withFilesInlined(css, base) {
  const paths = new Set([...css.matchAll(/url\("?(?!"?data:)([^")]+)/g)].map(([, path]) => path));
  const files = await Promise.all([...paths].map(async (path) => [path, await readAsDataUrl(await (await fetch(new URL(path, base))).blob())]));
  return files.reduce((inlined, [path, dataUrl]) => inlined.replaceAll(path, dataUrl), css);
}

function readAsDataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsDataURL(blob);
  });
}
