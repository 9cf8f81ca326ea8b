/** The contract between the pages and one game's drawing of its view. */
import type { Child } from "hono/jsx";
import type { Outcome } from "../engine/game.ts";
import type { Message } from "../engine/run.ts";

/** A run as a browser or a program may know it. Views get this, and never the state. */
export interface Scene<View = object> {
  readonly id: string;
  readonly game: string;
  readonly mode: string;
  readonly turn: number;
  readonly ranked: boolean;
  readonly view: View & { readonly messages: readonly string[] };
  readonly outcome: Outcome | null;
  /** The day of a daily. */
  readonly day: string | null;
  /** Null until the run's secrets are public. */
  readonly seed: string | null;
  readonly log: readonly Message[];
  /** The turn before the last batch. Messages after it are news. */
  readonly since: number;
  readonly surprise: boolean;
}

/** The query of the run's URL: what the player is pointing at, short of making a move. */
export type Focus = Readonly<Record<string, string | undefined>>;

export interface ScreenProps<View> {
  readonly scene: Scene<View>;
  readonly focus: Focus;
  /** The viewer can make a move. */
  readonly playing: boolean;
}

export interface Screen<View = object> {
  readonly game: string;
  readonly title: string;
  readonly blurb: string;
  /** A line about each mode, in the menu's order. */
  readonly modes: Readonly<Record<string, string>>;
  /** A small picture for the menu. */
  Emblem(): Child;
  /** The status and the board. */
  Board(props: ScreenProps<View>): Child;
  /** What the page holds once, outside the swapped part: drawings that the board refers to. */
  Backdrop?(): Child;
  /** Buttons that stay put between moves. */
  Controls?(): Child;
  /** A line for a newcomer. */
  advice(scene: Scene<View>): string;
  /** An example for the command line. */
  example(mode: string): string;
  Help(props: { mode?: string }): Child;
  /** The board as plain text. */
  lines(scene: Scene<View>): readonly string[];
  /** The status in one sentence. */
  status(view: View): string;
  /** What is spoken after every move. */
  nearby(scene: Scene<View>, focus: Focus): string;
  /** What is spoken on request, after the status. */
  surroundings(scene: Scene<View>): string;
}
