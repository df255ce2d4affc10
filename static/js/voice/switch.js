// The microphone's switch. The call itself is fetched only once it is wanted.

import { afterPush, brings, isWhole } from "../pushes.js";
import { send } from "../socket.js";
import { keep, recall } from "../storage.js";
import { isOutdated } from "../upgrade.js";

const KEY = `voice ${location.pathname}`;
const [notice, leaver] = ["voice-trouble", "leave-voice"].map((id) => document.getElementById(id));

/** "talking", "listening", or null when out of the call. It outlasts a reload. */
let wanted = recall(KEY, "sessionStorage");
let call = null;
let microphone = null;
let isOnThisSocket = false;
let changing = Promise.resolve();

function tell(why) {
  notice.hidden = !why;
  for (const text of notice.querySelectorAll("[data-why]")) text.hidden = text.dataset.why !== why;
}

/** One change at a time, since asking for the microphone may take a while. */
function want(state) {
  wanted = state;
  changing = changing.then(follow).catch(() => tell("unsupported")).finally(paint);
}

async function follow() {
  if (wanted && !window.RTCPeerConnection) {
    wanted = null;
    tell("unsupported");
  }
  if (wanted === "talking" && microphone?.readyState !== "live") await openMicrophone();
  if (!wanted) return hangUp();
  if (microphone) microphone.enabled = wanted === "talking";
  call ??= await import("./call.js").catch(() => null);
  if (!call) return failToLoad();
  call.speakInto(microphone);
  if (!isOnThisSocket) call.join();
  isOnThisSocket = true;
}

function failToLoad() {
  hangUp();
  if (isOutdated()) {
    // The upgrade has taken this page's scripts away. The new page joins the call by itself.
    paint();
    location.reload();
    return;
  }
  wanted = null;
  tell("unloaded");
}

async function openMicrophone() {
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true, noiseSuppression: true } });
    [microphone] = stream.getAudioTracks();
    // Unplugged, or taken by a phone call.
    microphone.onended = () => want(wanted);
  } catch ({ name }) {
    wanted &&= isSecureContext ? "listening" : null;
    tell(!isSecureContext ? "insecure" : name === "NotAllowedError" ? "refused" : "missing");
  }
}

function hangUp() {
  microphone?.stop();
  microphone = null;
  if (isOnThisSocket) call.leave();
  isOnThisSocket = false;
}

function paint() {
  keep(KEY, wanted, "sessionStorage");
  document.body.dataset.voice = wanted ?? "off";
  leaver.hidden = !wanted;
  for (const button of document.querySelectorAll("[data-microphone]")) button.setAttribute("aria-pressed", wanted === "talking");
}

document.addEventListener("click", async ({ target }) => {
  if (notice.contains(target)) tell(null);
  if (target === leaver) want(null);
  if (!target.closest("[data-microphone]")) return;
  const wasOut = !wanted;
  tell(null);
  want(wanted === "talking" ? "listening" : "talking");
  await changing;
  // The others cannot hear that someone is in the call until they join it.
  if (wasOut && wanted === "talking") setTimeout(() => wanted && call?.isAlone() && send({ do: "phrase voice" }), 2000);
});

document.addEventListener("htmx:wsOpen", () => (isOnThisSocket = false));
document.addEventListener("voice:trouble", ({ detail: why }) => {
  if (why || !notice.querySelector("[data-why=unreachable]").hidden) tell(why);
  if (why === "elsewhere") want(null);
});

afterPush((message) => {
  if (!wanted) return;
  if (document.getElementById("status").dataset.me === "") want(null);
  else if (isWhole(message) && !isOnThisSocket) want(wanted);
  else if (brings(message, "signal")) call?.hear(JSON.parse(document.getElementById("signal").dataset.signal));
});
