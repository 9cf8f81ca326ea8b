/** The contract between the shared pages and one edition's drawing of its view. */
import type { Child } from "hono/jsx";
import type { Daily, Playable } from "../engine/catalog.ts";
import type { Ending, Sample, StageReview } from "../engine/coach.ts";
import type { ContestTerms } from "../engine/contest.ts";
import type { Outcome, Ruleset } from "../engine/game.ts";
import type { Message, Seen } from "../engine/run.ts";
import type { TileBoard } from "./components/tile_board.tsx";
import type { Pictures } from "./pictures/sprite_sheet.ts";

/** A run as a browser or a program may know it. Views get this, and never the state. */
export interface Scene<View = object> extends Ruleset {
  readonly id: string;
  readonly turn: number;
  readonly ranked: boolean;
  /** It counts in a race. A run that does neither is practice. */
  readonly racing: boolean;
  readonly view: Seen<View>;
  readonly outcome: Outcome | null;
  readonly gaveUp: boolean;
  /** Its time with any penalties, once it has ended. */
  readonly ms: number | null;
  /** The penalties so far, in a mode that is played against the clock. Null in any other. */
  readonly penaltyMs: number | null;
  /** It ended at a pace that no hand could keep. */
  readonly tooFast: boolean;
  readonly contest: ContestTerms | null;
  /** Its mode's daily, whether or not this is a run of it. */
  readonly daily?: Daily;
  /** Null until the run's secrets are public. */
  readonly seed: string | null;
  /** The diagram that it started from, if it had one and its secrets are public. */
  readonly setup: string | null;
  readonly log: readonly Message[];
  /** The turn before the last batch. Messages after it are news. */
  readonly since: number;
  readonly surprise: boolean;
  /** What draws it. */
  readonly screen: Screen<View>;
  readonly hasReview: boolean;
}

/** The query of the run's URL: what the player is pointing at, short of making a move. */
export type Focus = Readonly<Record<string, string | undefined>>;

export interface ScreenProps<View> {
  readonly scene: Scene<View>;
  readonly focus: Focus;
  /** The viewer can make a move. */
  readonly playing: boolean;
}

/** An edition as the menu and the help list it. */
export interface Offer {
  readonly rules: Ruleset;
  readonly screen: Screen;
  readonly daily?: Daily;
  readonly main?: boolean;
  readonly lesson?: Playable["lesson"];
}

/** A mode, and the line that says what sets it apart. */
export interface ModeLine {
  readonly mode: string;
  readonly line: string;
}

/** A game's own look. */
export interface Art {
  /** The URL of its stylesheet's file. */
  readonly style?: string;
  /** An element with the class `p-NAME` shows one in place of its text. */
  readonly pictures?: Pictures;
}

export interface Screen<View = object> {
  /** The game's name, and a line about it. */
  readonly title: string;
  readonly blurb: string;
  /** The game's name with the mode's, where it has several. */
  readonly name: string;
  /** What sets this mode apart. */
  readonly line: string;
  /** A small picture for the menu. */
  readonly Emblem: () => Child;
  readonly art: Art;
  /** The status and the board, as parts that a patch can replace: each one element, or one board of tiles. */
  readonly Board: (props: ScreenProps<View>) => readonly (Child | TileBoard)[];
  /** What the latest move was, if it deserves an animation. After a `wound`, keys pause for a moment. */
  readonly moment?: (view: Seen<View>) => string | undefined;
  /** The picture of a victory, in place of a trophy. */
  readonly prize?: string;
  /** The end of a run, in place of the usual one with its score and ranks. */
  readonly End?: (props: { readonly outcome: Outcome; readonly isPlayer: boolean }) => Child;
  /** What the page holds once, outside the swapped part: drawings that the board refers to. */
  readonly Backdrop?: () => Child;
  /** The main buttons, which stay put between moves, and those that a phone folds away. */
  readonly Controls?: () => Child;
  readonly MoreControls?: () => Child;
  /**
   * The script that a board needs if a tap cannot simply name a tile to the server: `pan` where it is
   * too wide for fingers, `walk` where a tap is to become steps, `sides` where it is one step, and
   * `rooms` where it may be a whole route.
   */
  readonly pointing?: "pan" | "walk" | "sides" | "rooms";
  /** Set on modes that need a help of their own: its heading. Modes with the same one share it. */
  readonly helpTitle?: string;
  /** How to play the game, in each of these modes. */
  readonly Help: (props: { readonly modes: readonly ModeLine[] }) => Child;
  /** Set where the screen itself says what to do, so that the help starts folded. */
  readonly foldsHelp?: boolean;
  /** The game's part of the hidden page of test commands. */
  readonly TestHelp?: () => Child;
  /** An example for the command line. */
  readonly example: string;
  /** A line for a newcomer. */
  readonly advice: (scene: Scene<View>) => Child;
  /** The board as plain text. */
  readonly lines: (view: View) => readonly string[];
  /** The status in one sentence. */
  readonly status: (view: View) => string;
  /** What is spoken after every move. */
  readonly nearby: (view: View, focus: Focus) => string;
  /** What is spoken on request, after the status. */
  readonly surroundings: (view: View) => string;
  /** How a finished run went, in a line that gives nothing away. */
  readonly share?: (view: View, outcome: Outcome, gaveUp: boolean) => string;
  /** The rules' `progress` in a few words, such as "floor 2". */
  readonly progress?: (progress: number) => string;
}

/** What the review of one stage of a finished run is drawn from. */
export interface ReviewProps<Decision = unknown> {
  readonly runId: string;
  /** Its contest is still open, so the review may show nothing that its player has not seen. */
  readonly sealed: boolean;
  readonly stage: number;
  readonly stages: number;
  readonly review: StageReview<Decision>;
  readonly samples: readonly Sample[];
  /** The page has said its text. The review draws its board. */
  readonly ending: Ending<Decision>;
}

/** `Daily dungeon`. */
export function dailyName({ noun }: Daily): string {
  return `Daily ${noun}`;
}

/** `Hunt the Wumpus, lettered`. */
export function titleOf({ screen, contest, daily }: Scene): string {
  if (!contest) return screen.name;
  return contest.day && daily ? `${dailyName(daily)} of ${contest.day}` : `${screen.name} (race)`;
}

export function isPractice({ ranked, racing }: Scene): boolean {
  return !ranked && !racing;
}

/** The one of a game's modes that is offered first. */
export function mainOf(modes: readonly Offer[]): Offer {
  return modes.find(({ main }) => main) ?? modes[0];
}

/** The editions of each game. */
export function byGame(offers: readonly Offer[]): Offer[][] {
  return [...Map.groupBy(offers, ({ rules }) => rules.game).values()];
}
