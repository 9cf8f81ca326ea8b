/** What a host's wall is drawn from. Unlike a `RaceScene` it holds boards, so only a host is sent it. */
import type { Scene } from "../../screen.ts";
import type { Racer, RaceScene } from "../scene.ts";

export const BOARDS_A_SCREEN = 30;

/** One player's place on the wall. */
export interface WallPlace {
  readonly name: string;
  /** Unset while they have no run in the standings. */
  readonly entered?: { readonly racer: Racer; readonly scene: Scene };
}

export interface WallScene {
  readonly race: RaceScene;
  /** Which screen of boards this is, counted from 1, and how many there are. */
  readonly page: number;
  readonly pages: number;
  readonly places: readonly WallPlace[];
  /** When the host opened the wall. Each refresh sends this back, so that an idle wall can pause. */
  readonly openedAt: number;
  /** The seconds until the next refresh, or null if there is to be none. */
  readonly refreshSeconds: number | null;
}
