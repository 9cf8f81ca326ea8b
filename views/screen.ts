/**
 * The interface between the shared pages and the games. A `Scene` is what may be shown of a run,
 * and a `Screen` is the code that draws one edition's scenes and describes them in words.
 */
import type { Child } from "hono/jsx";
import type { Daily, Listed } from "../engine/catalog.ts";
import type { Ending, Sample, StageReview, Timeline } from "../engine/coach.ts";
import type { ContestTerms } from "../engine/contest.ts";
import type { Outcome, Ruleset } from "../engine/game.ts";
import type { Message, Seen } from "../engine/run.ts";
import type { TileBoard } from "./components/tile_board.tsx";
import type { Script } from "./script_list.ts";
import type { Pictures } from "./pictures/sprite_sheet.ts";
import type { Illustrator } from "./previews/illustration.ts";
import type { Textures } from "./pictures/textures.ts";

/**
 * All that a browser or a bot may know of a run. Views are given this, and never the game's state.
 */
export interface Scene<View = object> extends Ruleset {
  readonly id: string;
  readonly turn: number;
  readonly ranked: boolean;
  /** Whether the run counts in a race. A run that is neither ranked nor racing is practice. */
  readonly racing: boolean;
  readonly view: Seen<View>;
  readonly outcome: Outcome | null;
  readonly gaveUp: boolean;
  /** The run's final time, including penalties. Null until it has ended. */
  readonly ms: number | null;
  /** The penalties so far, in a mode that is played against the clock. Null in any other. */
  readonly penaltyMs: number | null;
  /** Whether such a mode ranks by score, so that its time only breaks ties, in a loss too. */
  readonly scoreFirst: boolean;
  /**
   * Whether the run was finished faster than a person could play, and so is ranked with the bots.
   */
  readonly tooFast: boolean;
  readonly contest: ContestTerms | null;
  /** The daily of this mode, if it has one. It is set even if this run is not part of the daily. */
  readonly daily?: Daily;
  /** Null while the seed is secret: during the run, and until its contest has closed. */
  readonly seed: string | null;
  /** The diagram that the run started from. Null if it had none, or while the seed is secret. */
  readonly setup: string | null;
  readonly log: readonly Message[];
  /** The turn before the latest batch of moves. Messages from later turns are shown as new. */
  readonly since: number;
  /**
   * Whether the latest batch ended in a surprise, which makes the page drop any waiting presses.
   */
  readonly surprise: boolean;
  /** The screen of the run's edition. */
  readonly screen: Screen<View>;
  readonly hasReview: boolean;
  /** Set on a finished run whose main button is not the usual "Play again". */
  readonly next?: NextRun;
}

/**
 * The query parameters of a run's URL. They hold a choice that is not yet a move, such as the path
 * of an arrow that is being aimed.
 */
export type Focus = Readonly<Record<string, string | undefined>>;

export interface ScreenProps<View> {
  readonly scene: Scene<View>;
  readonly focus: Focus;
  /** Whether the viewer can make a move. */
  readonly playing: boolean;
}

export interface EndProps {
  readonly outcome: Outcome;
  readonly isPlayer: boolean;
  /** Set in a race: how that went, and the way on from it. */
  readonly verdict?: Child;
}

/** The parts of an edition that the front page needs in order to list it. */
export interface Offer extends Listed {
  readonly screen: Cover;
  /** Set on the mode that the menu offers first, if that is not its game's default. */
  readonly main?: boolean;
}

/** A mode's name, and a sentence on how it differs from the game's other modes. */
export interface ModeLine {
  readonly mode: string;
  readonly line: string;
}

/** A game's own stylesheet and pictures. */
export interface Art {
  /** The file URL of the stylesheet, or of several in order. */
  readonly style?: string | readonly string[];
  /** An element with the class `p-NAME` shows the picture of that name in place of its text. */
  readonly pictures?: Pictures;
  readonly textures?: Textures;
}

/** All of a scene but its view. */
export type Outline = Omit<Scene, "view">;

/** A button that starts another run of the same mode, with these further fields. */
export interface NextRun {
  readonly label: string;
  readonly fields: Readonly<Record<string, string | number | undefined>>;
}

/** The part of a screen that menus and score pages show. It is loaded when the server starts. */
export interface Cover {
  /** The game's name, and a sentence or two about the game. */
  readonly title: string;
  readonly blurb: string;
  /** The name of this mode, which usually includes the game's. */
  readonly name: string;
  /** A sentence on how this mode differs from the game's others. */
  readonly line: string;
  /** Draws a small scene from the game. */
  readonly Emblem: () => Child;
  /** One of the site's own pictures, which stands for the mode on a page without the game's art. */
  readonly picture?: string;
  /** A word for what is played, and a few on how, if the front page has a button for this mode. */
  readonly door?: { readonly name: string; readonly pitch: string };
  /** Set on a game's original mode: where it came from, and who made it. */
  readonly story?: string;
  readonly art: Art;
  /** Further art that only a review of the mode needs. */
  readonly reviewArts?: readonly Art[];
}

/** How one edition is drawn and described. */
export interface Screen<View = object> extends Cover {
  /**
   * Draws the status line and the board, as a list of parts that a patch can replace separately.
   * Each part must be exactly one element, or a `TileBoard`.
   */
  readonly Board: (props: ScreenProps<View>) => readonly (Child | TileBoard)[];
  /**
   * Names the animation for the latest move, if it has one. After a `wound`, the page ignores keys
   * for a moment.
   */
  readonly moment?: (view: Seen<View>) => string | undefined;
  /**
   * The moves, each one lower-case word, whose frames are sent ahead so that the page can show them
   * at once. Setting this also lets the player preview any other move, so it is only for rules that
   * hide nothing within a stage and leave nothing to luck.
   */
  readonly framedMoves?: readonly string[];
  /** The name of the picture shown for a win. The default is a trophy. */
  readonly prize?: string;
  /** Draws the end of a run, in place of the usual ending with its score and ranks. */
  readonly End?: (props: EndProps) => Child;
  /**
   * Draws what the page needs only once and no move changes, such as SVG that the board refers to.
   */
  readonly Backdrop?: () => Child;
  /**
   * Draw the main buttons, and the further buttons that a phone folds away. No move redraws either.
   */
  readonly Controls?: () => Child;
  readonly MoreControls?: () => Child;
  /**
   * The script in `scripts/boards/` that handles taps, if sending the tapped tile to the server is
   * not enough. `pan` scrolls a board that is too wide for a phone. `walk` turns a tap into the
   * steps to that tile. `sides` turns a tap or a swipe into one step. `rooms` is for a map on which
   * a tap can walk a whole route.
   */
  readonly pointing?: "pan" | "walk" | "sides" | "rooms";
  /** Set if the board rings easy moves, and its styles hide them on a page with the class `norings`. */
  readonly canHideRings?: boolean;
  /** Any other scripts that the page needs while the run is being played. */
  readonly scripts?: readonly Script[];
  /** Scripts that only a hint needs. A run in a daily or a race, where hints are off, has none. */
  readonly hintScripts?: readonly Script[];
  /**
   * The heading of this mode's section of the help page, if the game's section does not cover it.
   * Modes with the same heading share a section.
   */
  readonly helpTitle?: string;
  /** Draws the instructions for the given modes. */
  readonly Help: (props: { readonly modes: readonly ModeLine[] }) => Child;
  /** Art that the run's page needs before the mode's own, such as the styles of a lesson's task. */
  readonly pageArts?: readonly Art[];
  /** The three lines of help on a player's first run. A lesson has none, since its task says what to do. */
  readonly basics?: readonly [Child, Child, Child];
  /** Draws the game's section of the unlisted page of test commands. */
  readonly TestHelp?: () => Child;
  /** An example move, shown as the command field's placeholder. */
  readonly example: string;
  /** Returns a tip for a new player, shown under the board. It may be empty. */
  readonly advice: (scene: Scene<View>) => Child;
  /** Returns the board as lines of plain text. */
  readonly lines: (view: View) => readonly string[];
  /** Describes the pictures in previews of links. Without it, they show the site's picture. */
  readonly illustrator?: Illustrator<View>;
  /** Returns the status as one sentence. */
  readonly status: (view: View) => string;
  /** Returns what a screen reader says after every move. */
  readonly nearby: (view: View, focus: Focus) => string;
  /** Returns what "Read out" says after the status. */
  readonly surroundings: (view: View) => string;
  /**
   * Returns one line on how a finished run went, for sharing. It must give away nothing about the
   * board.
   */
  readonly share?: (view: View, outcome: Outcome, gaveUp: boolean) => string;
  /** Returns a finished run as coloured squares for the day's card, giving away as little. */
  readonly squares?: (view: View, outcome: Outcome) => string;
  /** Set if a run is a series of puzzles, which ends in neither victory nor defeat. */
  readonly isPuzzles?: boolean;
  /** Puts the rules' `progress` number into a few words, such as "floor 2". */
  readonly progress?: (progress: number) => string;
}

/** The data from which the review of one stage of a finished run is drawn. */
export interface ReviewProps<Decision = unknown, Study = unknown> {
  readonly runId: string;
  /**
   * Whether the run's contest is still open. If so, the review may show only what the player saw.
   */
  readonly sealed: boolean;
  readonly stage: number;
  readonly stages: number;
  readonly review: StageReview<Decision>;
  readonly samples: readonly Sample[];
  /** The verdict on how the run ended. The page prints its text, and the review draws its board. */
  readonly ending: Ending<Decision>;
  /** Set if the reviewer studies pauses, and the run has the times of its moves. */
  readonly timeline?: Timeline<Study>;
}

/** Returns a daily's name, such as `Daily dungeon`. */
export function dailyName({ noun }: Daily): string {
  return `Daily ${noun}`;
}

/** Returns a run's title, such as `Hunt the Wumpus, lettered` or `Daily vault of 2026-12-26`. */
export function titleOf({ screen, contest, daily }: Outline): string {
  if (!contest) return screen.name;
  return contest.kind === "daily" && daily
    ? `${dailyName(daily)} of ${contest.day}`
    : `${screen.name} (race)`;
}

export function isPractice({ ranked, racing }: Outline): boolean {
  return !ranked && !racing;
}

/** Returns the mode that the front page offers first, given all of one game's modes. */
export function mainOf(modes: readonly Offer[]): Offer {
  return modes.find(({ main }) => main) ?? modes[0];
}

/** Groups editions by game, keeping their order. */
export function byGame<Item extends Offer>(offers: readonly Item[]): Item[][] {
  return [...Map.groupBy(offers, ({ rules }) => rules.game).values()];
}
