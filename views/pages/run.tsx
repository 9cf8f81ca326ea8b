/** A run's page, for its player or a watcher. Everything outside `#run` is never swapped. */
import type { Child } from "hono/jsx";
import { grouped } from "../format.ts";
import { MoveForm } from "../forms.tsx";
import type { Page } from "../layout.tsx";
import { RunFragment, type RunProps } from "../run.tsx";
import { type Scene, titleOf } from "../screen.ts";

/** How often a watcher without JavaScript reloads, in seconds. */
const WATCH_REFRESH = 5;

/** The title and result that a link to a run unfurls with. */
export function summarise(scene: Scene, name: string): Pick<Page, "title" | "description"> {
  const { outcome } = scene;
  return {
    title: titleOf(scene),
    description: outcome
      ? `${name} ${outcome.won ? "won" : "lost"} with a score of ${
        grouped(outcome.score)
      }. ${outcome.cause}`
      : `${name} is playing. ${scene.screen.status(scene.view)}`,
  };
}

interface StageProps {
  readonly scene: Scene;
  readonly heading: Child;
  /** The URL of the stream to follow, for a watcher. */
  readonly events?: string;
  readonly children: Child;
}

/** The game beside its help, with the regions that the key script writes to. */
export function Stage({ scene, heading, events, children }: StageProps): Child {
  const { screen } = scene;
  return (
    <div class={`stage ${scene.game}`}>
      <div id="game" data-events={events}>
        <h1>{heading}</h1>
        {screen.Backdrop?.()}
        <p id="trouble" role="alert"></p>
        {children}
        <div id="live" class="sr" role="log"></div>
      </div>
      <aside aria-label="Help">
        <details open>
          <summary data-key="?">How to play</summary>
          <screen.Help modes={[{ mode: scene.mode, line: screen.line }]} />
        </details>
      </aside>
    </div>
  );
}

function Controls({ scene }: { scene: Scene }): Child {
  const { screen } = scene;
  return (
    <div id="controls">
      {screen.Controls && <MoveForm run={scene} class="buttons">{screen.Controls()}</MoveForm>}
      <MoveForm run={scene} id="command" class="row">
        <label for="moves" class="sr">Command</label>{" "}
        <input
          id="moves"
          name="moves"
          placeholder={`Command: ${screen.example}`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          data-key="/ :"
          required
        />{" "}
        <button type="submit">Send</button>
      </MoveForm>
      <div class="row extras">
        <div>
          <a href="?look" data-key="l">Read out</a>
        </div>
        <details>
          <summary>Give up</summary>
          <MoveForm run={scene}>
            <button type="submit" name="moves" value="quit">Yes, end this run</button>
          </MoveForm>
        </details>
      </div>
    </div>
  );
}

export function runPage(props: RunProps, name: string): Page {
  const { scene, viewer } = props;
  const playing = viewer === "player" && !scene.outcome;
  const watching = viewer === "watcher" && !scene.outcome;
  const heading = viewer === "player" ? titleOf(scene) : (
    <>
      <bdi>{name}</bdi>: {titleOf(scene)}
    </>
  );
  return {
    ...summarise(scene, name),
    scripted: true,
    refresh: watching ? `${WATCH_REFRESH}` : undefined,
    body: (
      <Stage
        scene={scene}
        heading={heading}
        events={watching ? `/runs/${scene.id}/events` : undefined}
      >
        {/* Focus here makes a screen reader pass keys to the game; the rest stays readable. */}
        {playing && (
          <div
            class="sr"
            role="application"
            aria-label="Game keys. Press L to hear your surroundings; the help lists the rest."
            tabindex={0}
            autofocus
          >
          </div>
        )}
        <RunFragment {...props} />
        {playing && <Controls scene={scene} />}
        {watching && (
          <p class="quiet">
            You are watching, and moves appear as they are made. If this is your own run, this
            browser has lost or blocked its cookie.
          </p>
        )}
      </Stage>
    ),
  };
}
