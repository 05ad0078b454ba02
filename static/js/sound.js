/** Every cue is synthesised. Browsers allow audio only after a gesture, so it starts on the first. */

/** @typedef {[hertz: number, start: number, length: number, endHertz?: number]} Note */
/** @type {Record<string, {wave: OscillatorType, notes: Note[]}>} */
const CUES = {
  move: {
    wave: "sine",
    notes: [
      [420, 0, 0.09, 150],
      [1100, 0, 0.02, 500],
    ],
  },
  win: {
    wave: "triangle",
    notes: [
      [523, 0, 0.2],
      [659, 0.11, 0.2],
      [784, 0.22, 0.2],
      [1047, 0.33, 0.6],
    ],
  },
  loss: {
    wave: "triangle",
    notes: [
      [392, 0, 0.3],
      [311, 0.2, 0.3],
      [262, 0.4, 0.6],
    ],
  },
  draw: {
    wave: "sine",
    notes: [
      [440, 0, 0.25],
      [440, 0.24, 0.45],
    ],
  },
  clock: {
    wave: "sine",
    notes: [
      [1320, 0, 0.06],
      [1320, 0.14, 0.06],
      [1320, 0.28, 0.06],
    ],
  },
  refused: {
    wave: "triangle",
    notes: [
      [160, 0, 0.09],
      [130, 0.1, 0.13],
    ],
  },
};

/** @type {AudioContext | undefined} */
let audio;

for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => void (audio ??= new AudioContext()).resume(), { capture: true });
}

/** @param {string} cue @param {number} [delay] in seconds */
export function playSound(cue, delay = 0) {
  const level = levelOf(cue);
  if (!audio || !level) return;
  for (const [hertz, start, length, endHertz = hertz] of CUES[cue].notes) {
    const from = audio.currentTime + delay + start;
    const tone = new OscillatorNode(audio, { type: CUES[cue].wave });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency
      .setValueAtTime(hertz, from)
      .exponentialRampToValueAtTime(endHertz, from + length);
    loudness.gain.setValueAtTime(0, from).linearRampToValueAtTime(0.5 * level ** 2, from + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.0001, from + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}

/** From 0 to 1, as the preferences dialog has it. @param {string} cue */
function levelOf(cue) {
  const form = document.querySelector('form[data-js="display"]');
  const chosen = form instanceof HTMLFormElement ? new FormData(form) : null;
  return chosen?.get("sound") === "on" ? Number(chosen.get(`${cue}_level`)) / 100 : 0;
}
