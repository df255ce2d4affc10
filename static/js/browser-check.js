// This script warns a browser that is too old to play. It is a classic ES5 script, so that every browser runs it.

(function () {
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var ios = /(?:iPhone|CPU) OS (\d+)_/.exec(navigator.userAgent);
  // These features arrived in Chromium 89 and Safari 15, so they date a browser that does not report its version.
  var hasFeatures =
    window.CSS && CSS.supports("aspect-ratio", "1") && CSS.supports("border-start-start-radius", "0") &&
    "noModule" in HTMLScriptElement.prototype && Element.prototype.replaceChildren;
  if (hasFeatures && !(chrome && chrome[1] < 89) && !(ios && ios[1] < 15)) return;

  var notice = document.getElementById("old-browser");
  notice.removeAttribute("hidden");
  notice.onclick = function () {
    notice.style.display = "none";
  };
})();
