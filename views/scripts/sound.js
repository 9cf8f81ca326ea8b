// Plays a few notes after each move, chosen from what the page shows. It is loaded only while sound
// is turned on.
import { all, on, one } from "./dom.js";

/**
 * Each sound's waveform, the seconds that a note lasts, and its notes in hertz.
 * @satisfies {Record<string, [OscillatorType, number, number[]]>}
 */
const SOUNDS = {
  step: ["sine", .04, [196]],
  blow: ["square", .05, [220, 147]],
  wound: ["sawtooth", .09, [139, 98]],
  find: ["triangle", .07, [784, 1175]],
  solve: ["triangle", .09, [523, 659, 784]],
  miss: ["triangle", .14, [233, 220]],
  level: ["triangle", .1, [587, 494, 392, 587]],
  win: ["triangle", .13, [392, 523, 659, 784, 1047]],
  loss: ["triangle", .22, [330, 294, 262, 196]],
};

/** The first of these that is on the page names the sound. @type {[string, keyof SOUNDS][]} */
const SIGNS = [
  [".over.won", "win"],
  [".over", "loss"],
  [".verdict.right", "solve"],
  [".verdict.wrong, .task.miss, [data-moment=slip]", "miss"],
  [".did-kill", "blow"],
  ["[data-moment=wound]", "wound"],
  [".did-find, [data-moment=chest], [data-moment=prize]", "find"],
  ["[data-moment=arrival]", "level"],
];

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound start only during a press. */
function wake() {
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {keyof SOUNDS} name */
function play(name) {
  if (!audio) return;
  const [type, seconds, notes] = SOUNDS[name];
  for (const [at, frequency] of notes.entries()) {
    const start = audio.currentTime + at * seconds, end = start + 2 * seconds;
    const note = new OscillatorNode(audio, { type, frequency }), volume = new GainNode(audio);
    volume.gain.setValueAtTime(.1, start).exponentialRampToValueAtTime(.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}

/** The blows that the board's monsters can still take. A step that lowers this was a blow. */
const countBlows = () => all(".board .foe").length + all(".board .blows2").length;

let heardTurn = one("#run").dataset.turn, blows = countBlows();
on("gloam:shown", () => {
  const { turn } = one("#run").dataset;
  const usual = countBlows() < blows ? "blow" : "step";
  // A menu or a refusal shows the same turn again, and is silent.
  if (turn !== heardTurn) play(SIGNS.find(([selector]) => one(selector))?.[1] ?? usual);
  [heardTurn, blows] = [turn, countBlows()];
});
on("keydown", wake, true);
on("pointerup", wake, true);
