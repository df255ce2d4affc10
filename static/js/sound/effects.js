// This module defines the sound effect of each table event.

import { amplifier, instruments } from "./instruments.js";

// All pitches come from one pentatonic scale, so that overlapping effects harmonise.
const [G4, A4, C5, D5, E5, G5, A5, C6, D6, E6, G6] = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568];

/** Define an effect. `level` evens out the loudness, with frequent effects a little softer and celebrations louder. */
const effect = (level, sound) => (context, destination, at) =>
  sound(instruments(context, amplifier(context, destination, level), at));

export const EFFECTS = {
  deal: effect(0.71, ({ flick, clack }) => {
    [0, 0.1, 0.19, 0.27, 0.35, 0.42, 0.5, 0.59].forEach((delay, i) => {
      flick(delay, 2000 + (i % 3) * 350);
      clack(delay + 0.04, 1400 + ((i * 3) % 5) * 130, 0.35);
    });
  }),
  select: effect(0.48, ({ clack }) => clack(0, 2300)),
  draw: effect(0.68, ({ hiss, clack }) => {
    hiss(0, 1000, 0.6, 0.13, { attack: 0.05, bend: 2 });
    clack(0.08, 1900);
  }),
  discard: effect(0.67, ({ clack, thud }) => {
    clack(0, 1450);
    thud(0.003, 380, 0.8);
    clack(0.032, 1560, 0.4);
  }),
  chow: effect(0.53, ({ clack, bar }) => {
    [C5, D5, E5].forEach((pitch, i) => {
      clack(i * 0.08, pitch * 2.8);
      bar(i * 0.08, pitch, 0.3);
    });
  }),
  pung: effect(0.53, ({ clack, drum, bar }) => {
    for (const delay of [0, 0.05, 0.13]) clack(delay, 1700 - delay * 1500);
    drum(0.135, 330, 0.7);
    bar(0.14, G5, 0.3);
  }),
  kong: effect(0.53, ({ clack, drum, gong }) => {
    for (let i = 0; i < 4; i++) clack(i * 0.065, 1750 - i * 130);
    drum(0.2, 250, 0.6);
    gong(0.21, 410, 0.45, 0.9, 1.06);
  }),
  flower: effect(0.15, ({ bell }) => [E6, G6, A5 * 2].forEach((pitch, i) => bell(i * 0.06, pitch, 1, 0.5))),
  win: effect(0.38, ({ drum, gong, cymbal }) => {
    drum(0, 260, 0.6);
    drum(0.11, 290, 0.7);
    gong(0.24, 175, 0.45, 2.6, 0.98);
    gong(0.24, 330, 1, 2.5, 0.97);
    gong(0.25, 587, 0.4, 1.5, 1.05);
    cymbal(0.24, 0.4, 1.6);
  }),
  exhausted: effect(0.29, ({ string }) => [E5, D5, A4].forEach((pitch, i) => string(i * 0.26, pitch, 1, 0.7 + i * 0.3))),
  dice: effect(0.42, ({ clack, metal }) => {
    // Each die bounces lower and sooner, and the bowl rings under them all.
    for (const [first, bounce, pitch] of [[0, 0.17, 2100], [0.04, 0.2, 2500], [0.1, 0.14, 1800]]) {
      for (let i = 0, delay = first; i < 7; delay += bounce * 0.76 ** i++) {
        clack(delay, pitch + (i % 3) * 140, 0.82 ** i);
        if (i < 3) metal(delay, 1630, 0.25 * 0.8 ** i);
      }
    }
  }),
  reveal: effect(0.51, ({ flick, bell }) => {
    flick(0, 1800, 1.5);
    bell(0.07, D6, 0.5, 0.45);
  }),
  bird: effect(0.2, ({ tone }) => {
    for (const delay of [0, 0.11]) tone(delay, 2000, 1, 0.1, { attack: 0.025, bend: 1.5 });
    tone(0.25, 3100, 0.8, 0.22, { attack: 0.04, bend: 0.7 });
  }),
  declare: effect(0.31, ({ flick, string }) => {
    flick(0, 1700, 1.5);
    string(0.04, D5, 0.7, 0.4);
    string(0.16, A5, 0.9);
  }),
  friend: effect(0.3, ({ drum, bell }) => {
    drum(0, 260, 0.7);
    [G5, C6, E6].forEach((pitch, i) => bell(0.08 + i * 0.1, pitch, 0.8, 0.7));
  }),
  play: effect(0.9, ({ flick, thud }) => {
    flick(0, 2300);
    thud(0.035, 430, 0.4);
  }),
  run: effect(0.65, ({ flick, thud }) => {
    for (let i = 0; i < 6; i++) flick(i * 0.042, 1500 + i * 330, 0.7 + i * 0.06);
    thud(0.27, 400, 0.6);
  }),
  bomb: effect(0.31, ({ hiss, tone, drum }) => {
    drum(0, 240, 0.5);
    tone(0, 130, 0.25, 0.6, { bend: 0.45 });
    hiss(0, 1600, 2.5, 1.2, { attack: 0.006, bend: 0.15, type: "lowpass" });
    hiss(0.05, 450, 2.5, 1.1, { attack: 0.05, bend: 0.7, q: 2 });
    for (const delay of [0.17, 0.26, 0.39, 0.47]) hiss(delay, 2200, 0.8 - delay, 0.04);
  }),
  ruff: effect(0.55, ({ hiss, thud, metal }) => {
    hiss(0, 1200, 1, 0.13, { attack: 0.07, bend: 3.5, q: 2 });
    thud(0.09, 350);
    metal(0.095, 1240, 0.6, 0.35);
  }),
  pass: effect(0.42, ({ wood }) => {
    wood(0, 480);
    wood(0.11, 430, 0.8);
  }),
  trick: effect(0.48, ({ hiss, wood }) => {
    hiss(0, 2600, 1, 0.24, { attack: 0.08, bend: 0.35 });
    wood(0.17, 700, 0.15, 0.06);
  }),
  points: effect(0.2, ({ bell }) => [C6, G6].forEach((pitch, i) => bell(i * 0.06, pitch, 1, 0.22))),
  tribute: effect(0.3, ({ hiss, string }) => {
    hiss(0, 1100, 0.8, 0.35, { attack: 0.14, bend: 2.5 });
    [G5, E5, G5].forEach((pitch, i) => string(0.12 + i * 0.13, pitch, 0.8, 0.6));
  }),
  warning: effect(0.33, ({ wood }) => [0, 0.09, 0.26, 0.35].forEach((delay, i) => wood(delay, i % 2 ? E6 : A5, 1, 0.14))),
  out: effect(0.15, ({ string }) => [C5, E5, G5, A5, C6].forEach((pitch, i) => string(i * 0.055, pitch))),
  fault: effect(0.48, ({ string, gong }) => {
    string(0, 466, 0.8, 0.3);
    gong(0.17, 330, 0.9, 0.6, 0.82);
  }),
  turn: effect(0.24, ({ bell }) => {
    bell(0, G5, 0.8, 0.45);
    bell(0.13, C6, 1, 0.65);
  }),
  level_up: effect(0.3, ({ bar, bell }) => {
    [G4, C5, D5, G5, A5, D6].forEach((pitch, i) => bar(i * 0.085, pitch));
    for (const pitch of [C6, E6, G6]) bell(0.53, pitch, 0.5, 1.1);
  }),
  match_won: effect(0.32, ({ drum, string, gong, cymbal }) => {
    [[0, G5], [0.14, G5], [0.28, A5], [0.56, E5], [0.7, G5], [0.84, D6]].forEach(([delay, pitch], i) => {
      string(delay, pitch, 0.7, 0.5);
      drum(delay, i % 3 ? 300 : 240, 0.5);
    });
    [C5, G5, C6, E6].forEach((pitch, i) => string(1.1 + i * 0.02, pitch, 0.45, 1.5));
    gong(1.1, 262, 0.6, 1.75, 0.99);
    cymbal(1.1, 0.5, 1.3);
  }),
  chat: effect(0.31, ({ tone }) => tone(0, 620, 1, 0.13, { attack: 0.006, bend: 1.7 })),
  emote: effect(0.19, ({ tone }) => {
    tone(0, 900, 0.8, 0.1, { attack: 0.01, bend: 0.6 });
    tone(0.08, 700, 1, 0.19, { attack: 0.02, bend: 2.2 });
  }),
  nudge: effect(0.26, ({ metal }) => [0, 0.15].forEach((delay) => metal(delay, 1980, 1, 0.4))),
  coins: effect(0.27, ({ metal }) => {
    [0, 0.07, 0.11, 0.2, 0.25, 0.33].forEach((delay, i) => metal(delay, 2500 + ((i * 3) % 5) * 190, 1 - i * 0.1));
  }),
  join: effect(0.23, ({ bar }) => [E5, A5].forEach((pitch, i) => bar(i * 0.14, pitch, 1, 0.45))),
};
