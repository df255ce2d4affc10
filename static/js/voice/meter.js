// How loud a track has been since it was last asked, from 0 to 1. A glance at its level would miss what falls between two looks.

export class Meter {
  #type;
  #energy = 0;
  #seconds = 0;

  /** The type of the statistics that tell of the track. */
  constructor(type) {
    this.#type = type;
  }

  /** Of a sender or a receiver. Silent where the browser does not measure it. */
  async read(end) {
    const reports = await end?.getStats().catch(() => null);
    const report = [...(reports?.values() ?? [])].find(({ type }) => type === this.#type);
    const { totalAudioEnergy = 0, totalSamplesDuration = 0 } = report ?? {};
    const [energy, seconds] = [totalAudioEnergy - this.#energy, totalSamplesDuration - this.#seconds];
    [this.#energy, this.#seconds] = [totalAudioEnergy, totalSamplesDuration];
    // Both start again from nothing with a new microphone.
    return energy > 0 && seconds > 0 ? Math.sqrt(energy / seconds) : 0;
  }
}
