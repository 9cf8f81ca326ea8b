/**
 * Reviews a hunt, comparing each shot and each informative step with the hunter's other options.
 */
import type { Ending, Reviewer } from "../../coach.ts";
import { chanceOf } from "../../rng.ts";
import type { Run } from "../../run.ts";
import type { Steps } from "../../steps.ts";
import { percent } from "../../text.ts";
import { clueCountOf, NO_CLUES } from "../rules/clues.ts";
import type { WumpusFigures } from "../rules/figures.ts";
import { parseWumpusMove } from "../rules/moves.ts";
import { playWumpus } from "../rules/play.ts";
import type { WumpusState } from "../rules/state.ts";
import { viewWumpus, type WumpusView } from "../rules/view.ts";
import type { Chances } from "./chances.ts";
import { isCertain, oddsOfShot, type Outlook, outlookOf, type Plan } from "./plans.ts";

/**
 * A `certain` move was a shot that could not miss, or a step into a certainly empty room. Any other
 * move is `needless` if a better one was in reach, and otherwise a `best-guess`. The verdict is
 * `unknown` if part of the hunt was not recorded.
 */
export const HUNT_VERDICTS = ["certain", "best-guess", "needless", "unknown"] as const;

/** Past this many clues, only new rooms, shots and the end are reviewed. */
const REVIEWED_CLUES = 100;

export interface HuntDecision {
  /** The run's turn before the move. */
  readonly turn: number;
  readonly move: string;
  readonly verdict: typeof HUNT_VERDICTS[number];
  readonly risk: number;
  readonly hit: number;
  readonly chances: Omit<Chances, "telling">;
  readonly taken: Plan;
  /**
   * The better plan that made the move needless, or else the plan that a hint would have advised.
   */
  readonly best: Plan;
  /** What the hunter saw before a move that was not certain. */
  readonly view?: WumpusView;
  /** The move's messages. */
  readonly said: readonly string[];
  /** How the move ended the hunt, if it did. */
  readonly ending: WumpusState["ending"];
}

function decidedBetween(earlier: WumpusState, later: WumpusState): boolean {
  const [from, to] = [earlier, later].map(({ clues = NO_CLUES }) => clueCountOf(clues));
  return earlier.visits.length < later.visits.length || earlier.arrows > later.arrows ||
    earlier.ending !== later.ending || (from < to && from < REVIEWED_CLUES);
}

/**
 * Returns whether one probability is lower than another by enough to show as a different
 * percentage.
 */
function isLower(one: number, other: number): boolean {
  return one < other && percent(one) !== percent(other);
}

/**
 * Returns a plan that was clearly better than the gamble taken, if there was one. Missing with a
 * spare arrow only postpones a risky step. So a shot beats a step only by its chance to win, and no
 * step beats a shot with a spare arrow.
 */
function betterThan(
  taken: Plan,
  { best, shot, step, stake }: Outlook,
  arrows: number,
): Plan | undefined {
  if (isCertain(best)) return best;
  const isShot = taken.shot.length > 0;
  const beatenByShot = isShot
    ? (isLower(taken.hit, shot.hit) && !isLower(taken.risk, shot.risk)) ||
      (isLower(shot.risk, taken.risk) && !isLower(shot.hit, taken.hit))
    : isLower(1 - shot.hit, taken.risk);
  const beatenByStep = (!isShot || arrows === 1) && isLower(stake, taken.risk);
  if (beatenByShot && beatenByStep) return best;
  return beatenByShot ? shot : beatenByStep ? step : undefined;
}

function* judge(
  figures: WumpusFigures,
  { state, turn, seed }: Run<WumpusState>,
  text: string,
): Steps<HuntDecision[]> {
  const move = parseWumpusMove(text, false);
  if (move?.kind !== "move" && move?.kind !== "shoot") return [];
  const after = playWumpus(figures, state, move, chanceOf(seed), turn);
  if ("refusal" in after || !decidedBetween(state, after.state)) return [];

  yield;
  const outlook = outlookOf(figures, state);
  const { chances } = outlook;
  const rooms = (move.kind === "move" ? [move.place] : move.path).map(Number);
  const taken: Plan = move.kind === "move"
    ? { way: rooms, shot: [], risk: chances.risk[rooms[0] - 1], hit: 0 }
    : {
      way: [],
      shot: rooms,
      ...oddsOfShot(figures, chances, state.arrows, [state.hunter, ...rooms]),
    };
  const certain = isCertain(taken);
  const better = certain ? undefined : betterThan(taken, outlook, state.arrows);
  return [{
    turn,
    move: text,
    verdict: certain ? "certain" : !chances.exact ? "unknown" : better ? "needless" : "best-guess",
    risk: taken.risk,
    hit: taken.hit,
    chances,
    taken,
    best: better ?? outlook.best,
    view: certain ? undefined : viewWumpus(figures, state, false),
    said: after.messages,
    ending: after.state.ending,
  }];
}

/** Describes a gamble, naming only the rooms that the hunter chose. */
export function describeGamble({ way, shot, risk, hit }: Plan): string {
  return shot.length === 0
    ? `stepped into ${way[0]} at a risk of ${percent(risk)}`
    : `shot ${shot.join(" ")} at ${percent(hit)} to hit`;
}

function describeBetter(plan: Plan): string {
  if (isCertain(plan)) {
    return plan.shot.length > 0
      ? "a sure shot was in reach"
      : "a safe room in reach had more to tell you";
  }
  return plan.shot.length > 0
    ? `a shot in reach was ${percent(plan.hit)} to hit and ${percent(plan.risk)} to lose`
    : `a room in reach risked only ${percent(plan.risk)}`;
}

/**
 * Explains how a hunt ended. The text is public while a contest is still open, so it names no
 * better room or shot.
 */
function explainEnd(
  figures: WumpusFigures,
  { turn, setup }: Run<WumpusState>,
  decisions: readonly HuntDecision[],
): Ending<HuntDecision> {
  const last = decisions.at(-1);
  if (last?.turn !== turn || last.ending === null) {
    return { text: "You stopped with the Wumpus still alive.", death: null };
  }
  const gamble = describeGamble(last.taken);
  if (last.ending === "slain") {
    const text = last.verdict !== "certain"
      ? `You ${gamble}, and it did.`
      : decisions.every(({ verdict }) => verdict === "certain")
      ? "A perfect hunt: every step was safe, and the shot could not miss."
      : "Your last shot could not miss.";
    return { text, death: null };
  }

  const verdict = (avoidable: boolean, text: string): Ending<HuntDecision> => (
    { text, death: { turn, avoidable }, shown: last }
  );
  if (last.verdict === "unknown") {
    return verdict(false, "Too little of this old hunt was recorded to judge its last move.");
  }
  if (last.verdict === "needless") {
    return verdict(true, `Avoidable: you ${gamble}, when ${describeBetter(last.best)}.`);
  }
  const mistake = decisions.find(({ verdict }) => verdict === "needless");
  if (mistake && figures.fair && setup === undefined) {
    return verdict(
      true,
      `Avoidable: nothing was certain when you ${gamble}, but a fair hunt needs no gamble, ` +
        `and you took your first at turn ${mistake.turn}.`,
    );
  }
  const spare = last.taken.shot.length === 0 && last.best.shot.length > 0 && last.view!.arrows > 1
    ? ` You might have tried a spare arrow first, at ${percent(last.best.hit)} to hit.`
    : "";
  return verdict(
    false,
    `Bad luck: you ${gamble}, when nothing was certain and no gamble was plainly better.${spare}`,
  );
}

export function huntReviewer(
  figures: WumpusFigures,
): Reviewer<WumpusState, HuntDecision> {
  return {
    decidedBetween,
    judge: (before, move) => judge(figures, before, move),
    *explainEnd(before, _move, decisions) {
      yield;
      return explainEnd(figures, before, decisions);
    },
    measure: ({ arrows }) => ({ arrows }),
  };
}
