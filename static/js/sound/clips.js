// This module fetches and plays the Mandarin clips that tools/speech makes. The browser's cache keeps them.

const FOLDER = new URL("../../speech/", import.meta.url);

let index = null;

const fetchFile = (path) => fetch(new URL(path, FOLDER));

/** Resolve to a phrase's clips in the seat's voice, or to null if it has none or they cannot be fetched. */
export async function loadClips(context, phrase, seat = 0) {
  try {
    const { voices, phrases } = await (index ??= fetchFile("index.json").then((response) => response.json()));
    const load = async (name) => {
      const response = await fetchFile(`${voices[seat % voices.length]}/${name}.mp3`);
      return context.decodeAudioData(await response.arrayBuffer());
    };
    return phrases[phrase] ? await Promise.all(phrases[phrase].map(load)) : null;
  } catch {
    // The index may be what failed, so the next call asks for it again.
    index = null;
    return null;
  }
}

/** Play the clips one after another, and return a function that stops them. */
export function playClips(context, buffers, playbackRate, onEnd) {
  let at = context.currentTime;
  const sources = buffers.map((buffer) => {
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(context.destination);
    source.start(at);
    at += buffer.duration / playbackRate;
    return source;
  });
  sources[sources.length - 1].onended = onEnd;
  return () => sources.forEach((source) => source.stop());
}
