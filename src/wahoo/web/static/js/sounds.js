/** Glass, wood and a small marimba, made on the spot so that there is nothing to download. */
import { preferences } from "./preferences.js";

/**
 * A struck thing rings at a few pitches that die away, after a click of noise.
 * @typedef {object} Material
 * @property {[ratio: number, volume: number, seconds: number][]} rings
 * @property {number} click
 */

/** @type {Record<string, Material>} */
const MATERIALS = {
  // Wood is low and dies at once. Glass is high, and its overtones are out of tune with it.
  wood: {
    rings: [
      [1, 0.8, 0.07],
      [2.3, 0.5, 0.045],
      [4.1, 0.3, 0.025],
    ],
    click: 0.5,
  },
  glass: {
    rings: [
      [1, 0.6, 0.09],
      [1.52, 0.4, 0.06],
      [2.27, 0.25, 0.04],
    ],
    click: 0.7,
  },
  bar: {
    rings: [
      [1, 1, 0.6],
      [3.93, 0.28, 0.16],
      [9.5, 0.06, 0.05],
    ],
    click: 0.08,
  },
};

/** @typedef {[material: string, hertz: number, startS: number, volume: number]} Strike */

/** @type {(pitches: number[], gapS: number, volume: number, startS?: number) => Strike[]} */
const tune = (pitches, gapS, volume, startS = 0) =>
  pitches.map((hertz, index) => ["bar", hertz, startS + index * gapS, volume]);

/** @type {(startS: number, volume: number, pitch?: number) => Strike[]} */
const marbleOnWood = (startS, volume, pitch = 1) => [
  ["wood", 390 * pitch, startS, volume],
  ["glass", 3100 * pitch, startS, 0.3 * volume],
];

/** Each takes one number: the seconds that the dice are in the air, or how many hops came before. */
const SOUNDS = {
  /** @type {(seconds: number) => Strike[]} It strikes when the thrown die is seen to. */
  dice: (seconds) =>
    [0.4, 0.44, 0.76, 0.86, 0.93, 0.98].flatMap((share, bounce) => [
      ["wood", 520 + 70 * bounce + 80 * Math.random(), share * seconds, 0.3 / (1 + 0.5 * bounce)],
      ["glass", 1500 + 500 * Math.random(), share * seconds, 0.07 / (1 + bounce)],
    ]),
  /** @type {(hop: number) => Strike[]} */
  hop: (hop) => marbleOnWood(0, 0.17, 1 + 0.035 * hop + 0.03 * Math.random()),
  /** @type {() => Strike[]} A marble rattles as it settles in its hole. */
  settle: () => [0, 0.07, 0.115, 0.145].flatMap((startS, bounce) => marbleOnWood(startS, 0.26 / 2 ** bounce)),
  /** @type {() => Strike[]} */
  capture: () => [
    ["glass", 2500, 0, 0.5],
    ["glass", 3350, 0.008, 0.35],
    ["wood", 150, 0, 0.5],
    ...tune([392, 311, 233], 0.12, 0.2, 0.16),
  ],
  setback: () => tune([330, 311, 294, 247], 0.17, 0.18),
  wahoo: () => tune([523, 659, 784, 1047, 1319], 0.07, 0.18),
  turn: () => tune([587, 880], 0.12, 0.17),
  reaction: () => tune([988], 0, 0.12),
  win: () => [
    ...tune([392, 523, 659, 784, 659, 784], 0.13, 0.2),
    ...tune([523, 659, 784, 1047], 0.02, 0.15, 0.9),
  ],
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let click;
/** @type {AudioNode | undefined} Keeps strikes that fall together from distorting. */
let limiter;

// Browsers allow sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound) return;
    // An iPhone's silent switch mutes a page, unless the page counts as a player of music.
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) audioSession.type = preferences.soundWhenSilenced ? "playback" : "auto";
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} amount
 */
export function playSound(name, amount = 0) {
  if (!preferences.sound || audio?.state !== "running") return;
  for (const each of SOUNDS[name](amount)) strike(audio, each);
}

/**
 * @param {AudioContext} context
 * @param {Strike} strike
 */
function strike(context, [material, hertz, startS, volume]) {
  const start = context.currentTime + startS;
  if (!limiter) {
    limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, attack: 0.001 });
    limiter.connect(context.destination);
  }
  const output = limiter;
  /** @type {(source: AudioScheduledSourceNode, loudness: number, seconds: number) => void} */
  const ring = (source, loudness, seconds) => {
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(volume * loudness, start).exponentialRampToValueAtTime(0.0005, start + seconds);
    source.connect(fade).connect(output);
    source.start(start);
    source.stop(start + seconds);
  };
  if (!click) {
    click = context.createBuffer(1, 1024, context.sampleRate);
    click.copyToChannel(
      Float32Array.from({ length: 1024 }, () => 2 * Math.random() - 1),
      0,
    );
  }
  ring(new AudioBufferSourceNode(context, { buffer: click }), MATERIALS[material].click, 0.008);
  for (const [ratio, loudness, seconds] of MATERIALS[material].rings)
    ring(new OscillatorNode(context, { frequency: hertz * ratio }), loudness, seconds);
}
