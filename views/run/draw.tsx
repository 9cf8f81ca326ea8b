/**
 * Draws `#run`, the part of a run's page that moves change: the status, board, messages and ending.
 */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { Ending } from "./ending.tsx";
import { MoveForm } from "../components/forms.tsx";
import { TileBoard } from "../components/tile_board.tsx";
import { type Drawing, type NextDrawings, sumOf, wholeHtml } from "./patch.ts";
import { type Focus, isPractice, type Scene } from "../screen.ts";

/**
 * A message on why a move was not played. `code` is the refusal's code, if the move was refused.
 */
export interface Notice {
  readonly text: string;
  readonly code?: string;
  /**
   * The moves of a typed line that were not played. The page puts them back in the command field.
   */
  readonly unplayed?: string;
}

export interface RunProps {
  readonly scene: Scene;
  readonly viewer: "player" | "watcher";
  readonly focus?: Focus;
  readonly notice?: Notice;
  /**
   * The result section of a finished run. If it is not given, the player's page fetches it
   * separately.
   */
  readonly result?: Child;
  /** The scene that each of the screen's `framedMoves` would lead to. Only a player is given these. */
  readonly next?: ReadonlyMap<string, Scene>;
}

const PRACTICE_LABEL = String(<p class="practice">Practice</p>);

function NoticeLine({ scene, notice }: { scene: Scene; notice: Notice }): Child {
  const unplayed = notice.unplayed && <data id="unplayed" value={notice.unplayed} hidden></data>;
  if (notice.code !== "unconfirmed") return <p class="say notice">{notice.text}{unplayed}</p>;
  return (
    <MoveForm run={scene} class="say notice">
      {notice.text}{" "}
      <button type="submit" name="moves" value="hint anyway" data-key="y">Take it</button>{" "}
      <a class="button" href="?" data-key="escape">No thanks</a>
      {unplayed}
    </MoveForm>
  );
}

/** Draws the messages. Those of the latest batch come first, so that they are always in view. */
function Log({ scene, notice }: RunProps): Child {
  const latest = scene.log.filter(([turn]) => turn > scene.since);
  const older = scene.log.filter(([turn]) => turn <= scene.since).reverse();
  return (
    <div class="log">
      {notice && <NoticeLine scene={scene} notice={notice} />}
      {latest.map(([, text]) => <p class="say">{text}</p>)}
      {older.map(([, text]) => <p>{text}</p>)}
    </div>
  );
}

/**
 * Draws a run as a list of parts, which `patch.ts` turns into HTML.
 *
 * The page's script copies the text of every element with the class `say` into a live region, for
 * screen readers.
 */
export function drawRun(props: RunProps): Drawing {
  const { scene, viewer, focus = {} } = props;
  const { screen, view, outcome } = scene;
  const playing = viewer === "player" && !outcome;
  const readOut = focus.look === undefined
    ? ""
    : ` ${screen.status(view)} ${screen.surroundings(view)}`;
  const parts = [
    isPractice(scene) && PRACTICE_LABEL,
    // Replies send only the HTML that has changed, so `#run` must not depend on the time. The clock
    // is therefore outside it, and reads this attribute.
    scene.penaltyMs !== null && <data id="penalty" value={scene.penaltyMs} hidden></data>,
    ...screen.Board({ scene, focus, playing }),
    Log(props),
    playing && <p class="advice">{screen.advice(scene)}</p>,
    <p class={readOut ? "say lookout" : "say sr"}>{screen.nearby(view, focus)}{readOut}</p>,
    Ending({ scene, isPlayer: viewer === "player", result: props.result }),
  ].filter(Boolean).map((part) => part instanceof TileBoard ? part : String(part));
  return {
    turn: scene.turn,
    class: !outcome ? "" : outcome.won ? "over won" : "over",
    surprise: scene.surprise,
    moment: scene.since < scene.turn ? screen.moment?.(view) : undefined,
    parts,
    sum: sumOf(parts),
  };
}

/** Draws each of the next scenes exactly as the reply to its move would. */
export function drawNext(scenes: RunProps["next"] = new Map()): NextDrawings {
  return new Map([...scenes].map(([move, scene]) => [move, drawRun({ scene, viewer: "player" })]));
}

/** Draws the whole of `#run`. */
export function RunFragment(props: RunProps): Child {
  return raw(wholeHtml(drawRun(props), drawNext(props.next)));
}
