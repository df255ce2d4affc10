// This module measures a track's mean volume since the previous reading, from 0 to 1. The instantaneous level would
// miss a sound between two readings.

export class Meter {
  #type;
  #energy = 0;
  #seconds = 0;

  /** `type` names the WebRTC statistics report that describes the track. */
  constructor(type) {
    this.#type = type;
  }

  /** Return the volume of an RTP sender or receiver, or 0 if the browser does not measure it. */
  async read(endpoint) {
    const reports = await endpoint?.getStats().catch(() => null);
    const report = [...(reports?.values() ?? [])].find(({ type }) => type === this.#type);
    const { totalAudioEnergy = 0, totalSamplesDuration = 0 } = report ?? {};
    const [energy, seconds] = [totalAudioEnergy - this.#energy, totalSamplesDuration - this.#seconds];
    [this.#energy, this.#seconds] = [totalAudioEnergy, totalSamplesDuration];
    // Both totals restart from zero with a new microphone.
    return energy > 0 && seconds > 0 ? Math.sqrt(energy / seconds) : 0;
  }
}
