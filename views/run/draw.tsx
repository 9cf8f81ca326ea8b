/** The part of a run's page that moves change. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { Ending } from "./ending.tsx";
import { MoveForm } from "../components/forms.tsx";
import { TileBoard } from "../components/tile_board.tsx";
import { type Drawing, sumOf, wholeHtml } from "./patch.ts";
import { type Focus, isPractice, type Scene } from "../screen.ts";

/** Why the board is not what the player asked for. `code` is a refusal's. */
export interface Notice {
  readonly text: string;
  readonly code?: string;
  /** The moves of a typed line that were not played. The script puts them back in the command field. */
  readonly unplayed?: string;
}

export interface RunProps {
  readonly scene: Scene;
  readonly viewer: "player" | "watcher";
  readonly focus?: Focus;
  readonly notice?: Notice;
  /** What follows the outcome. For the player it is fetched after the swap, unless given here. */
  readonly result?: Child;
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

/** The latest batch's messages come first, so that they are in view however long they are. */
function Log({ scene, notice }: RunProps): Child {
  const news = scene.log.filter(([turn]) => turn > scene.since);
  const older = scene.log.filter(([turn]) => turn <= scene.since).reverse();
  return (
    <div class="log">
      {notice && <NoticeLine scene={scene} notice={notice} />}
      {news.map(([, text]) => <p class="say">{text}</p>)}
      {older.map(([, text]) => <p>{text}</p>)}
    </div>
  );
}

/** Whatever has the class `say` is read out by the script, from a region that is never swapped. */
export function drawRun(props: RunProps): Drawing {
  const { scene, viewer, focus = {} } = props;
  const { screen, view, outcome } = scene;
  const playing = viewer === "player" && !outcome;
  const lookout = focus.look === undefined
    ? ""
    : ` ${screen.status(view)} ${screen.surroundings(view)}`;
  const parts = [
    isPractice(scene) && PRACTICE_LABEL,
    // The clock stands outside the run, since nothing here may depend on the time.
    scene.penaltyMs !== null && <data id="penalty" value={scene.penaltyMs} hidden></data>,
    ...screen.Board({ scene, focus, playing }),
    Log(props),
    playing && <p class="advice">{screen.advice(scene)}</p>,
    <p class={lookout ? "say lookout" : "say sr"}>{screen.nearby(view, focus)}{lookout}</p>,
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

export function RunFragment(props: RunProps): Child {
  return raw(wholeHtml(drawRun(props)));
}
