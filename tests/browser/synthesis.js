// This function renders sounds offline and measures them. A test evaluates it in a page, with the scripts' base URL.

async (scripts) => {
  const { EFFECTS } = await import(`${scripts}sound/effects.js`);
  const { TRACK_COUNT, schedule } = await import(`${scripts}music/player.js`);
  const [RATE, FRAME, BANDS] = [8000, 160, 16];

  /**
   * Return the strength of each 250 Hz band in each 20 ms. Similar sounds have similar spectrograms, unlike samples.
   */
  function spectrogram(samples, end) {
    const cells = [];
    for (let start = 0; start < samples.length; start += FRAME) {
      const bands = new Array(BANDS).fill(0);
      for (let bin = 0; start < end && bin < FRAME / 2; bin++) {
        // This loop is the Goertzel algorithm.
        const coefficient = 2 * Math.cos((2 * Math.PI * bin) / FRAME);
        let last = 0;
        let before = 0;
        for (let i = start; i < start + FRAME; i++) {
          const next = samples[i] + coefficient * last - before;
          before = last;
          last = next;
        }
        bands[Math.floor((bin * 2 * BANDS) / FRAME)] += Math.abs(last * last + before * before - coefficient * last * before);
      }
      cells.push(...bands.map(Math.sqrt));
    }
    const size = Math.hypot(...cells) || 1;
    return cells.map((cell) => cell / size);
  }

  const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

  async function measure(seconds, sound) {
    const context = new OfflineAudioContext(1, seconds * RATE, RATE);
    sound(context);
    const samples = (await context.startRendering()).getChannelData(0);
    const end = samples.findLastIndex((sample) => sample !== 0) + 1;
    return {
      peak: peak(samples),
      seconds: end / RATE,
      last: peak(samples.slice(end - 16, end)),
      shape: spectrogram(samples.subarray(0, 2 * RATE), end),
    };
  }

  async function compare(sounds) {
    const all = await Promise.all(sounds.map(async ([name, ...sound]) => ({ name, ...(await measure(...sound)) })));
    return all.map(({ shape, ...sound }) => {
      const similarity = (other) => shape.reduce((sum, cell, i) => sum + cell * other.shape[i], 0);
      const others = all.filter(({ name }) => name !== sound.name).map((other) => [similarity(other), other.name]);
      return { ...sound, nearest: others.sort(([a], [b]) => b - a)[0] };
    });
  }

  const effects = Object.entries(EFFECTS).map(([name, effect]) => [name, 3.1, (c) => effect(c, c.destination, 0)]);
  const openings = [...Array(TRACK_COUNT).keys()].flatMap((track) =>
    [false, true].map((pianoOnly) => [
      `track ${track}${pianoOnly ? " on the piano" : ""}`,
      2,
      (c) => schedule(c, c.destination, { track, pianoOnly, to: 2 }),
    ]),
  );
  return { effects: await compare(effects), openings: await compare(openings) };
};
