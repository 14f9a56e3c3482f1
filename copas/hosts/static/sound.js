// A game's sounds, made from plain tones. They are off until the reader asks for them.
import { readPreference, writePreference } from "./preference.js";

/** @typedef {[hertz: number, start: number, seconds: number]} Note */

/** @param {number[]} pitches @param {number} start @param {number} step @param {number} seconds @returns {Note[]} */
const run = (pitches, start, step, seconds) => pitches.map((hertz, at) => [hertz, start + at * step, seconds]);

// The times are those of `moments.css`.
const COUNT = run([392, 415, 440, 466, 494, 523, 554, 587, 622, 659], 0.2, 0.1, 0.05);
/** By `data-moment`, and for a card that joins a game's trick. @type {Record<string, Note[]>} */
const TUNES = {
  card: [[190, 0.2, 0.06]],
  deal: run(Array(8).fill(240), 0, 0.05, 0.03),
  copa: run([330, 247], 0.3, 0.12, 0.2),
  count: COUNT,
  "all-ten": [...COUNT, ...run([523, 659, 784], 1.4, 0.1, 0.35)],
  sweep: [...COUNT, ...run([523, 659, 784, 988], 1.4, 0.08, 0.35)],
  survived: [...COUNT, ...run([587, 880], 1.4, 0.14, 0.4)],
  burst: [...COUNT, ...run([311, 262, 220, 147], 1.4, 0.16, 0.35)],
  win: [...COUNT, ...run([523, 659, 784, 1047, 784, 1047], 1.4, 0.13, 0.45)],
};

/** Stands in where storage is blocked. */
let chosenHere = false;
/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode[]} */
let scheduled = [];

const isOn = () => chosenHere || readPreference("sound") === "on";

/** @param {Note[]} notes */
function play(notes) {
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, start, seconds] of notes) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    const at = audio.currentTime + start;
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
    scheduled.push(tone);
    tone.onended = () => (scheduled = scheduled.filter((each) => each !== tone));
  }
}

/** Drops the rest of a tune whose moment was skipped. */
export function hush() {
  for (const tone of scheduled) tone.stop();
}

/** @param {Element} control */
export function switchSound(control) {
  const on = !isOn();
  chosenHere = !writePreference("sound", on ? "on" : "") && on;
  control.setAttribute("aria-pressed", String(on));
  if (on) play(TUNES.card);
}

/** @param {Element} stage */
function soundsOf(stage) {
  const sounding = [...stage.querySelectorAll("[data-moment], .board .trick [data-card]")];
  return new Map(sounding.map((each) => [each, each.getAttribute("data-moment") ?? "card"]));
}

/**
 * Runs `change`, then plays what it brought.
 * @param {Element} stage
 * @param {() => void} change
 */
export function withSound(stage, change) {
  const on = isOn();
  const before = on ? soundsOf(stage) : null;
  change();
  stage.querySelector("[data-sound-switch]")?.setAttribute("aria-pressed", String(on));
  // Before a first tap, a browser would hold the notes back and then play them all at once.
  if (!before || navigator.userActivation?.hasBeenActive === false) return;
  const added = [...soundsOf(stage)].filter(([element, name]) => before.get(element) !== name);
  for (const name of new Set(added.map(([, each]) => each))) play(TUNES[name] ?? []);
}
