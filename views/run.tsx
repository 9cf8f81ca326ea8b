/** The part of a run's page that every move replaces. */
import type { Child } from "hono/jsx";
import { grouped } from "./format.ts";
import { MoveForm, Start } from "./forms.tsx";
import type { Focus, Scene } from "./screen.ts";

/** Why the board is not what the player asked for. `code` is a refusal's. */
export interface Notice {
  readonly text: string;
  readonly code?: string;
}

export interface RunProps {
  readonly scene: Scene;
  readonly viewer: "player" | "watcher";
  readonly focus?: Focus;
  readonly notice?: Notice;
  /** What follows the outcome. For the player it is fetched after the swap, unless given here. */
  readonly result?: Child;
}

function Ending({ scene, viewer, result }: RunProps): Child {
  const { id, game, mode, contest, seed, outcome } = scene;
  return outcome && (
    <div class="ending">
      <h2 class="say">{outcome.won ? "Won" : "Lost"}. Score {grouped(outcome.score)}.</h2>
      <p class="say">{outcome.cause}</p>
      {viewer === "player" && (
        <Start request={{ game, mode, day: seed && contest?.day }} primary hotkey="n">
          Play again
        </Start>
      )}
      {result ?? (viewer === "player"
        ? <p hx-get={`/runs/${id}/afterword`} hx-trigger="load" hx-swap="outerHTML"></p>
        : seed !== null && <a href={`/runs/${id}/replay`}>Replay</a>)}
    </div>
  );
}

function NoticeLine({ scene, notice }: { scene: Scene; notice: Notice }): Child {
  if (notice.code !== "unconfirmed") return <p class="say notice">{notice.text}</p>;
  return (
    <MoveForm run={scene} class="say notice">
      {notice.text}{" "}
      <button type="submit" name="moves" value="hint anyway" data-key="y">Y: take it</button>
    </MoveForm>
  );
}

/** Whatever has the class `say` is read out by the key script, from a region that is never swapped. */
export function RunFragment(props: RunProps): Child {
  const { scene, viewer, notice, focus = {} } = props;
  const { screen } = scene;
  const playing = viewer === "player" && !scene.outcome;
  const advice = playing && screen.advice(scene);
  const lookout = focus.look === undefined
    ? ""
    : ` ${screen.status(scene.view)} ${screen.surroundings(scene.view)}`;
  return (
    <div
      id="run"
      class={scene.outcome ? (scene.outcome.won ? "over won" : "over") : undefined}
      data-turn={scene.turn}
      data-surprise={scene.surprise ? "" : undefined}
    >
      {!scene.ranked && <p class="practice">Practice</p>}
      <screen.Board scene={scene} focus={focus} playing={playing} />
      {/* A new id has the log replaced whole, where a morph would slide its lines about. */}
      <div class="log" id={`log${scene.turn}${notice ? "n" : ""}`}>
        {scene.log.map(([turn, text]) => (
          <p class={turn > scene.since ? "say" : undefined}>{text}</p>
        ))}
        {notice && <NoticeLine scene={scene} notice={notice} />}
      </div>
      {playing && <p class="advice">{advice}</p>}
      <p class="say sr">{screen.nearby(scene.view, focus)}{lookout}</p>
      <Ending {...props} />
    </div>
  );
}
