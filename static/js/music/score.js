// This module parses a tune's notation into notes.

const SCALE = [0, 2, 4, 7, 9];
const DEGREES = "12356";
const MIN_ROOT_MIDI = 50;

function parseLine(line) {
  const signs = [];
  line.match(/[^\s|]+/g).forEach((word, beat) => {
    const parts = word.match(/.[',]*/g);
    parts.forEach((sign, i) => {
      if (sign === "-") signs[signs.length - 1].beats += 1 / parts.length;
      else signs.push({ sign, beat: beat + i / parts.length, beats: 1 / parts.length });
    });
  });
  return signs.filter(({ sign }) => sign !== ".");
}

function scaleStepOf(sign) {
  if (!DEGREES.includes(sign[0])) throw new Error(`Not a note: ${sign}`);
  return DEGREES.indexOf(sign[0]) + (sign.length - 1) * (sign[1] === "," ? -5 : 5);
}

/** Return a tune's notes and its length. Times are in seconds, and pitches are in hertz. */
export function parseTune({ key, tempo, backing, figure, block, form, phrases }) {
  const midi = (step) => key + 12 * Math.floor(step / 5) + SCALE[((step % 5) + 5) % 5];
  const hertz = (number) => 440 * 2 ** ((number - 69) / 12);
  const [meter, seconds] = [figure.split(" ").length, 60 / tempo];
  const notes = [];
  let bars = 0;

  function add(voice, { beat, beats }, pitch, level) {
    const stress = beat % meter === 0 ? 1 : beat % 1 === 0 ? 0.88 : 0.76;
    notes.push({ voice, time: (bars * meter + beat) * seconds, length: beats * seconds, pitch, level: level * stress });
  }

  for (const [name, lead] of form.split(" ").map((part) => part.split(":"))) {
    const [melody, harmony, pattern = figure] = phrases[name];
    const roots = harmony.split(" ").map(scaleStepOf);
    const counts = melody.split(" | ").map((bar) => bar.split(" ").length);
    if (counts.length !== roots.length || counts.some((count) => count !== meter)) throw new Error(`Uneven bars in ${name}`);
    for (const note of parseLine(melody)) add(lead, note, hertz(midi(scaleStepOf(note.sign))), 1);
    for (const root of roots) {
      const bass = root - 5 * Math.floor((midi(root) - MIN_ROOT_MIDI) / 12);
      // The backing rings on to the end of its bar.
      for (const { sign, beat } of parseLine(pattern)) add(backing, { beat, beats: meter - beat }, hertz(midi(bass + +sign)), 0.45);
      if (block) for (const stroke of parseLine(block)) add("block", stroke, 500 + 250 * stroke.sign, 0.4);
      bars++;
    }
  }
  return { notes, length: bars * meter * seconds };
}
