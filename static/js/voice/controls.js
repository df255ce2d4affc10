// This module runs the microphone button. It loads the call's code only when the player joins the call.

import { afterPush, hasFragment, isFullPage } from "../fragments.js";
import { send } from "../socket.js";
import { loadStored, store } from "../storage.js";
import { isOutdated } from "../upgrade.js";

const STORAGE_KEY = `voice ${location.pathname}`;
const [notice, leaveButton] = ["voice-trouble", "leave-voice"].map((id) => document.getElementById(id));

/** The mode is "talking", "listening", or null outside the call. It survives a reload. */
let mode = loadStored(STORAGE_KEY, "sessionStorage");
let call = null;
let microphone = null;
let hasJoinedOnSocket = false;
let pendingChange = Promise.resolve();

function showProblem(reason) {
  notice.hidden = !reason;
  for (const text of notice.querySelectorAll("[data-why]")) text.hidden = text.dataset.why !== reason;
}

/** Queue a change of mode. Changes run one at a time, because asking for the microphone may take a while. */
function setMode(state) {
  mode = state;
  pendingChange = pendingChange.then(applyMode).catch(() => showProblem("unsupported")).finally(render);
}

async function applyMode() {
  if (mode && !window.RTCPeerConnection) {
    mode = null;
    showProblem("unsupported");
  }
  if (mode === "talking" && microphone?.readyState !== "live") await openMicrophone();
  if (!mode) return hangUp();
  if (microphone) microphone.enabled = mode === "talking";
  call ??= await import("./call.js").catch(() => null);
  if (!call) return handleLoadFailure();
  call.setMicrophone(microphone);
  if (!hasJoinedOnSocket) call.join();
  hasJoinedOnSocket = true;
}

function handleLoadFailure() {
  hangUp();
  if (isOutdated()) {
    // A server upgrade has removed this page's scripts. The reloaded page rejoins the call by itself.
    render();
    location.reload();
    return;
  }
  mode = null;
  showProblem("unloaded");
}

async function openMicrophone() {
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true, noiseSuppression: true } });
    [microphone] = stream.getAudioTracks();
    // The track ends when the microphone is unplugged, or is taken by a phone call.
    microphone.onended = () => setMode(mode);
  } catch ({ name }) {
    mode &&= isSecureContext ? "listening" : null;
    showProblem(!isSecureContext ? "insecure" : name === "NotAllowedError" ? "refused" : "missing");
  }
}

function hangUp() {
  microphone?.stop();
  microphone = null;
  if (hasJoinedOnSocket) call.leave();
  hasJoinedOnSocket = false;
}

function render() {
  store(STORAGE_KEY, mode, "sessionStorage");
  document.body.dataset.voice = mode ?? "off";
  leaveButton.hidden = !mode;
  for (const button of document.querySelectorAll("[data-microphone]")) button.setAttribute("aria-pressed", mode === "talking");
}

document.addEventListener("click", async ({ target }) => {
  if (notice.contains(target)) showProblem(null);
  if (target === leaveButton) setMode(null);
  if (!target.closest("[data-microphone]")) return;
  const wasOut = !mode;
  showProblem(null);
  setMode(mode === "talking" ? "listening" : "talking");
  await pendingChange;
  // The first person in the call announces it in the chat, because the others would not know of it otherwise.
  if (wasOut && mode === "talking") setTimeout(() => mode && call?.isAlone() && send({ do: "phrase voice" }), 2000);
});

document.addEventListener("htmx:wsOpen", () => (hasJoinedOnSocket = false));
document.addEventListener("voice:trouble", ({ detail: reason }) => {
  if (reason || !notice.querySelector("[data-why=unreachable]").hidden) showProblem(reason);
  if (reason === "elsewhere") setMode(null);
});

afterPush((message) => {
  if (!mode) return;
  if (document.getElementById("status").dataset.me === "") setMode(null);
  else if (isFullPage(message) && !hasJoinedOnSocket) setMode(mode);
  else if (hasFragment(message, "signal")) call?.handleSignal(JSON.parse(document.getElementById("signal").dataset.signal));
});
