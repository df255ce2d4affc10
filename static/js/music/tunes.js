// This module holds the tunes, in numbered notation (jianpu).
//
// A word is a beat, shared equally by its signs. The signs 1 2 3 5 6 are do, re, mi, sol and la, with ' for the octave
// above and , for the one below; - holds and . rests. `key` is the MIDI number of do, and `tempo` is in beats a minute.
// A phrase lists a melody, the root of each bar, and optionally its own accompaniment figure. The `backing` voice plays
// the figure in every bar, and the figure's digits count pentatonic steps above the root. The digits of `block` are
// woodblock strokes, 1 low and 2 high.
// `form` is the order of the phrases, with the voice that leads each.

export const TUNES = [
  // "Morning Tea" is easygoing, and ends on do.
  {
    key: 74,
    tempo: 84,
    backing: "zheng",
    figure: "03 56 83 53",
    form: "intro:zheng ask:dizi answer:dizi climb:piano back:piano ask:dizi answer:dizi end:dizi",
    phrases: {
      intro: [". 1'6 53 23 | 5 - - .", "1 5"],
      ask: ["3 -5 63 5 | 23 16, 2 - | 3 56 2'1' 63 | 5 - - .", "1 2 6 5"],
      answer: ["3 -5 63 5 | 23 16, 2 -3 | 52 35 2 6,2 | 1 - - .", "1 2 5 1"],
      climb: ["6 -1' 2' 1'6 | 56 1'5 3 - | 6 -1' 3'2' 1'2' | 6 - - .", "6 1 2 6", "0 35 8 5"],
      back: ["2' -1' 61' 5 | 63 53 1 -2 | 35 63 23 6,1 | 2 - - .", "2 1 6 5", "0 35 8 5"],
      end: ["2 -3 5 62' | 1' - - -", "5 1", "0358 - - -"],
    },
  },
  // "Moon over the Courtyard" is slow, in triple time, and ends on la.
  {
    key: 72,
    tempo: 66,
    backing: "piano",
    figure: "03 58 5",
    form: "ask:zheng answer:zheng rise:dizi fall:dizi ask:zheng answer:dizi end:zheng",
    phrases: {
      ask: ["6, 3 -2 | 35 3 1 | 2 -3 16, | 5, - .", "6 1 2 5"],
      answer: ["6, 3 -5 | 6 53 2 | 32 5, 1 | 6, - .", "6 2 5 6"],
      rise: ["3 6 -5 | 1' - 65 | 6 2' 1'6 | 5 - .", "6 1 2 5"],
      fall: ["1' -6 35 | 6 - 32 | 1 -2 53 | 2 - .", "1 6 1 5"],
      end: ["32 5, 1 | 6,136 - -", "5 6", "035 - -"],
    },
  },
  // "Lantern Market" is a quick dance of call and response, and ends on sol.
  {
    key: 72,
    tempo: 108,
    backing: "zheng",
    figure: "05 35",
    block: "1 .2",
    form: "call:dizi home:dizi call:zheng home:zheng chase:dizi reply:zheng broad:dizi call:zheng home:dizi end:dizi",
    phrases: {
      call: ["5-56 2'1' | 61'65 2. | 5-56 1'3' | 2' -. | 3'2'1'2' 61' | 5653 2.", "5 2 1 5 6 2"],
      home: ["5-56 2'1' | 61'65 2. | 2356 1'6 | 2'-1'6 1'2' | 63 56 | 5 -.", "5 2 6 2 6 5"],
      chase: ["2'2' 3'2'1'. | 66 1'65. | 2'6 1'5 | 6532 5.", "5 6 2 5"],
      reply: ["22 321. | 6,6, 16,5,. | 26, 15, | 6,123 5.", "5 6 2 5"],
      broad: ["1' -2' | 3' 1' | 6 -1' | 2' -. | 3' -2' | 1' 63 | 5 61' | 2' -.", "1 1 6 5 6 6 1 2", "0358 53"],
      end: ["2356 1'2' | 5 -", "2 5", "035 -"],
    },
  },
  // "Rain on the Eaves" is quiet, and ends on re.
  {
    key: 77,
    tempo: 72,
    backing: "zheng",
    figure: "0 35 -6 3",
    form: "ask:dizi answer:piano far:dizi ask:zheng answer:piano end:piano",
    phrases: {
      ask: [".2 26, 1 2 | .5 53 2 - | .1 15, 6, 13 | 6, - - .", "2 5 1 6"],
      answer: [".2 26, 1 2 | .6 65 3 -5 | 31 6,5, 6, 31 | 2 - - .", "2 6 1 2"],
      far: ["6 - 51' 6 | 5 -3 25 3 | 1 -2 36 53 | 5 - 2 .", "2 1 6 5"],
      end: [".6 53 1 6,1 | 2 - - -", "6 2", "0358 - - -"],
    },
  },
];
