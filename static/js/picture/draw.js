// This module draws an element as a PNG. It is drawn here because the server has no Chinese font.

import { createContext, destroyContext, domToPng } from "../../vendor/modern-screenshot.js";

const SCALE = 3;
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
    const context = await createContext(element, { scale: SCALE, font: { cssText: await inlinedFonts() } });
    context.onEmbedNode = () => (context.drawImageCount = Math.min(context.drawImageCount, MAX_REPAINTS));
    return await domToPng(context).finally(() => destroyContext(context));
  } finally {
    stage.remove();
  }
}

/** Return the @font-face rules in use, with their files inlined. The library's own way needs a <style>, which the CSP forbids. */
async function inlinedFonts() {
  const unquoted = (family) => family.replaceAll('"', "");
  const inUse = [...document.fonts].filter(({ status }) => status !== "unloaded").map(({ family }) => unquoted(family));
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule && inUse.includes(unquoted(rule.style.getPropertyValue("font-family"))));
  const inlined = faces.map(async ({ cssText, parentStyleSheet }) => {
    const [, path] = cssText.match(/url\("?([^")]+)/);
    const response = await fetch(new URL(path, parentStyleSheet.href));
    return cssText.replace(path, await readAsDataUrl(await response.blob()));
  });
  return (await Promise.all(inlined)).join("\n");
}

function readAsDataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsDataURL(blob);
  });
}
