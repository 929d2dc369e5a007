/** Sounds, made on the spot so that there is nothing to download. */
import { preferences } from "./preferences.js";

/** @typedef {[hertz: number, startS: number, lengthS: number, volume: number]} Note */

/** @type {(pitches: number[], gapS: number, lengthS: number, volume: number) => Note[]} */
const run = (pitches, gapS, lengthS, volume) =>
  pitches.map((hertz, index) => [hertz, index * gapS, lengthS, volume]);

const SOUNDS = {
  dice: run([1150, 820, 1400, 960, 1250, 700], 0.065, 0.035, 0.14),
  hop: run([560, 1750], 0, 0.045, 0.1),
  capture: run([880, 620, 440, 290], 0.07, 0.16, 0.17),
  turn: run([660, 880], 0.13, 0.4, 0.14),
  reaction: run([990], 0, 0.15, 0.1),
  win: run([523, 659, 784, 1047, 784, 1047, 1319], 0.14, 0.5, 0.17),
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!preferences.sound || audio?.state !== "running") return;
  for (const [hertz, startS, lengthS, volume] of SOUNDS[name]) {
    const start = audio.currentTime + startS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + lengthS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lengthS);
  }
}
