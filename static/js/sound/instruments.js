// This module holds the Web Audio building blocks of effects and music. Times are in seconds, and pitches are in hertz.

const noiseBuffers = new WeakMap();

/** Return two seconds of seeded white noise, scaled so that each band is equally strong at any sample rate. */
export function noiseBuffer(context) {
  if (!noiseBuffers.has(context)) {
    const buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    const scale = Math.sqrt(context.sampleRate / 48000) / 2 ** 31;
    for (let i = 0, seed = 88; i < samples.length; i++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      samples[i] = seed * scale;
    }
    noiseBuffers.set(context, buffer);
  }
  return noiseBuffers.get(context);
}

export function amplifier(context, destination, level) {
  const node = context.createGain();
  node.gain.value = level;
  node.connect(destination);
  return node;
}

export function filter(context, destination, type, pitch, q) {
  const node = context.createBiquadFilter();
  node.type = type;
  node.frequency.value = Math.min(pitch, context.sampleRate * 0.45);
  node.Q.value = q;
  node.connect(destination);
  return node;
}

/** Return a gain node that rises, decays, and is exactly zero after `length`, so that nothing clicks. */
export function envelope(context, destination, at, level, attack, length) {
  const node = amplifier(context, destination, 0);
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(level, at + attack);
  node.gain.exponentialRampToValueAtTime(level / 100, at + attack + (length - attack) * 0.9);
  node.gain.linearRampToValueAtTime(0, at + length);
  return node;
}

export function oscillator(context, destination, at, length, pitch) {
  const node = context.createOscillator();
  node.frequency.value = pitch;
  node.connect(destination);
  node.start(at);
  node.stop(at + length);
  return node;
}

export function playNoise(context, destination, at, length) {
  const node = context.createBufferSource();
  node.buffer = noiseBuffer(context);
  node.loop = true;
  node.connect(destination);
  // Each sound starts at a different offset in the noise, or a series of them would sound mechanical.
  node.start(at, (at * 7.3) % 1);
  node.stop(at + length);
}

/** Return instruments that play into `destination`. The first argument of each is its delay after `at`. */
export function instruments(context, destination, at) {
  function tone(delay, pitch, level, length, { attack = 0.002, bend = 1 } = {}) {
    if (pitch * Math.max(bend, 1) >= context.sampleRate / 2) return;
    const start = at + delay;
    const { frequency } = oscillator(context, envelope(context, destination, start, level, attack, length), start, length, pitch);
    frequency.setValueAtTime(pitch, start);
    frequency.exponentialRampToValueAtTime(pitch * bend, start + length / 2);
  }

  function hiss(delay, pitch, level, length, { attack = 0.001, bend = 1, q = 1, type = "bandpass" } = {}) {
    const start = at + delay;
    const band = filter(context, envelope(context, destination, start, level, attack, length), type, pitch, q);
    band.frequency.setValueAtTime(band.frequency.value, start);
    band.frequency.exponentialRampToValueAtTime(Math.min(pitch * bend, context.sampleRate * 0.45), start + length);
    playNoise(context, band, start, length);
  }

  /** Model a struck object from the frequency ratio and strength of each mode. Higher modes decay sooner. */
  const body = (modes, ringTime, attack) => (delay, pitch, level = 1, length = ringTime) => {
    for (const [ratio, strength] of modes) tone(delay, pitch * ratio, level * strength, length / Math.sqrt(ratio), { attack });
  };
  const tile = body([[1, 0.5], [1.47, 0.4], [2.09, 0.25], [2.9, 0.12]], 0.05, 0.0005);
  const wood = body([[1, 0.8], [1.58, 0.2], [2.7, 0.12]], 0.1, 0.001);
  const bell = body([[1, 0.7], [2, 0.15], [2.76, 0.12], [5.4, 0.03]], 0.7, 0.003);
  const bar = body([[1, 0.8], [3.9, 0.1]], 0.25, 0.004);
  const metal = body([[1, 0.4], [1.012, 0.2], [1.72, 0.3], [2.31, 0.15]], 0.25, 0.001);
  const string = body([[1, 0.5], [2, 0.3], [3.01, 0.2], [4.02, 0.1], [5.04, 0.05]], 0.8, 0.003);

  /** Play one tile hitting another. */
  function clack(delay, pitch, level = 1) {
    tile(delay, pitch, level * 0.7);
    hiss(delay, pitch * 1.6, level * 0.7, 0.025);
  }

  /** Play a piece landing on the table. */
  function thud(delay, pitch, level = 1) {
    tone(delay, pitch, level * 0.4, 0.1, { bend: 0.85 });
    hiss(delay, pitch * 1.8, level * 1.2, 0.08);
  }

  /** Play a card that slides and then snaps free. */
  function flick(delay, pitch, level = 1) {
    hiss(delay, pitch * 0.7, level * 0.6, 0.07, { attack: 0.02, bend: 1.6 });
    hiss(delay + 0.025, pitch, level, 0.045, { q: 0.8 });
  }

  function drum(delay, pitch, level = 1) {
    for (const ratio of [1, 1.59, 2.14]) tone(delay, pitch * ratio, (level * 0.4) / ratio, 0.35 / ratio, { bend: 0.88 });
    hiss(delay, 900, level * 0.8, 0.05);
  }

  /**
   * Play a gong, whose upper modes swell after the stroke and beat against detuned copies. A large gong falls in pitch,
   * and a small one rises.
   */
  function gong(delay, pitch, level, length, bend) {
    [1, 1.52, 2.03, 2.61, 3.28, 4.17, 5.43, 6.79].forEach((ratio, mode) => {
      const [strength, ringTime] = [level / (4 + mode), length * (1 - mode * 0.06)];
      tone(delay, pitch * ratio, strength, ringTime, { attack: 0.004 + mode * length * 0.008, bend });
      tone(delay, pitch * ratio + 2 + mode * 0.7, strength / 2, ringTime, { attack: 0.01, bend });
    });
    hiss(delay, pitch * 3, level * 0.5, 0.06);
  }

  function cymbal(delay, level, length) {
    for (const pitch of [2300, 3400, 5100]) hiss(delay, pitch, level, length, { attack: 0.004, q: 6 });
  }

  return { tone, hiss, wood, bell, bar, metal, string, clack, thud, flick, drum, gong, cymbal };
}
