/** Glass, wood and a small marimba, made on the spot so that there is nothing to download. */
import { preferences } from "./preferences.js";

/**
 * A struck thing rings at a few pitches that die away, after a click of noise.
 * @typedef {object} Material
 * @property {number} hertz Its usual pitch. Struck higher it dies sooner, as a smaller thing does.
 * @property {[ratio: number, volume: number, seconds: number][]} rings
 * @property {number} click
 */

/** @type {Record<string, Material>} */
const MATERIALS = {
  // Wood is low and dies at once. Glass is high, and its overtones are out of tune with it.
  wood: {
    hertz: 480,
    rings: [
      [1, 0.8, 0.08],
      [2.3, 0.5, 0.05],
      [4.1, 0.3, 0.025],
    ],
    click: 0.5,
  },
  glass: {
    hertz: 3000,
    rings: [
      [1, 0.6, 0.14],
      [1.52, 0.4, 0.09],
      [2.27, 0.25, 0.05],
    ],
    click: 0.4,
  },
  bar: {
    hertz: 660,
    rings: [
      [1, 1, 0.7],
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
  ["wood", 460 * pitch, startS, volume],
  ["glass", 3100 * pitch, startS, 0.55 * volume],
];

/**
 * Each takes one number: the seconds that the dice are in the air, or how many hops came before.
 * None lies under 300 Hz, which a phone's speaker cannot play.
 */
const SOUNDS = {
  /** @type {(seconds: number) => Strike[]} It strikes when the thrown die is seen to. */
  dice: (seconds) =>
    [0.4, 0.44, 0.76, 0.86, 0.93, 0.98].flatMap((share, bounce) => [
      ["wood", 520 + 70 * bounce + 80 * Math.random(), share * seconds, 0.26 / (1 + 0.5 * bounce)],
      ["glass", 1500 + 500 * Math.random(), share * seconds, 0.07 / (1 + bounce)],
    ]),
  /** @type {(hop: number) => Strike[]} */
  hop: (hop) => marbleOnWood(0, 0.16, 1 + 0.035 * Math.min(hop, 12) + 0.03 * Math.random()),
  /** @type {() => Strike[]} A marble rattles as it settles in its hole. */
  settle: () => [0, 0.07, 0.115, 0.145].flatMap((startS, bounce) => marbleOnWood(startS, 0.22 / 2 ** bounce)),
  /** @type {() => Strike[]} */
  capture: () => [
    ["glass", 2500, 0, 0.42],
    ["glass", 3350, 0.008, 0.3],
    ["wood", 340, 0.004, 0.22],
    ...tune([587, 466, 349], 0.12, 0.13, 0.16),
  ],
  setback: () => tune([494, 466, 440, 370], 0.17, 0.15),
  wahoo: () => tune([523, 659, 784, 1047, 1319], 0.07, 0.13),
  turn: () => tune([587, 880], 0.12, 0.12),
  reaction: () => tune([988], 0, 0.12),
  win: () => [
    ...tune([392, 523, 659, 784, 659, 784], 0.13, 0.16),
    ...tune([523, 659, 784, 1047], 0.02, 0.13, 0.9),
  ],
};

// A strike that is due at once would lose its beginning.
const LEAD_S = 0.01;
const CLICK_S = 0.008;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioNode | undefined} Keeps strikes that fall together from distorting. */
let limiter;
/** @type {Record<string, AudioBuffer>} By material. */
const recordings = {};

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
  if (!limiter) {
    limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 6, attack: 0.001 });
    limiter.connect(audio.destination);
  }
  const now = audio.currentTime + LEAD_S;
  for (const [material, hertz, startS, gain] of SOUNDS[name](amount)) {
    recordings[material] ??= record(MATERIALS[material], audio.sampleRate);
    const playbackRate = hertz / MATERIALS[material].hertz;
    const source = new AudioBufferSourceNode(audio, { buffer: recordings[material], playbackRate });
    source.connect(new GainNode(audio, { gain })).connect(limiter);
    source.start(now + startS);
  }
}

/**
 * One strike, worked out once: oscillators for each would hold up the frame in which a die is thrown.
 * @param {Material} material
 * @param {number} sampleRate
 */
function record({ hertz, rings, click }, sampleRate) {
  const length = Math.ceil(sampleRate * Math.max(...rings.map(([, , seconds]) => seconds)));
  const buffer = new AudioBuffer({ length, sampleRate });
  const samples = buffer.getChannelData(0);
  /** @type {(volume: number, seconds: number, wave: (time: number) => number) => void} Fades by 60 dB. */
  const add = (volume, seconds, wave) => {
    const fade = 0.001 ** (1 / (seconds * sampleRate));
    for (let index = 0, level = volume; index < seconds * sampleRate; index++, level *= fade)
      samples[index] += level * wave(index / sampleRate);
  };
  add(click, CLICK_S, () => 2 * Math.random() - 1);
  for (const [ratio, volume, seconds] of rings)
    add(volume, seconds, (time) => Math.sin(2 * Math.PI * hertz * ratio * time));
  return buffer;
}
