/** A run's page, for its player or a watcher. Replies to moves replace only `#run`. */
import type { Child } from "hono/jsx";
import { Clock } from "../run/clock.tsx";
import { TileBoard } from "../components/tile_board.tsx";
import { Controls, FocusAndToggles, SoundForm } from "../run/controls.tsx";
import type { Page } from "../layout.tsx";
import { RunFragment, type RunProps } from "../run/draw.tsx";
import { isPractice, type Scene, titleOf } from "../screen.ts";
import { CONTESTS_ART } from "../styles/arts.ts";

/** How often a watcher, or a racer who is waiting for the next round, reloads with no script, in seconds. */
const WATCH_REFRESH = 5;

interface GameLayoutProps {
  readonly scene: Scene;
  readonly heading: Child;
  /** The URL of the stream to follow, for a watcher. */
  readonly events?: string;
  /** Whether the viewer can make a move. */
  readonly playing?: boolean;
  readonly isFirstRun?: boolean;
  readonly hasSound?: boolean;
  readonly children: Child;
}

/** Returns the size in tiles of a scene's board, as attributes. Other boards have none. */
function shapeOf(scene: Scene): Record<string, number> {
  const parts = scene.screen.Board({ scene, focus: {}, playing: false });
  const board = parts.find((part) => part instanceof TileBoard);
  if (!board) return {};
  const { width } = board.options;
  return { "data-width": width, "data-down": board.tiles.length / width };
}

/** Lays out a game and its help, with the live regions that the scripts write to. */
export function GameLayout(props: GameLayoutProps): Child {
  const { scene, heading, events, playing, isFirstRun, hasSound, children } = props;
  const { screen } = scene;
  const counts = scene.contest && !isPractice(scene);
  const pans = playing && screen.pointing === "pan";
  const classes = ["stage", scene.game, pans && "pans", counts && "contest"];
  return (
    <div class={classes.filter(Boolean).join(" ")} {...shapeOf(scene)}>
      <div id="game" data-events={events}>
        <h1>{heading}</h1>
        {screen.Backdrop?.()}
        <div class="toasts">
          <p id="trouble" role="alert"></p>
          <p id="dropped" role="status"></p>
        </div>
        {children}
        <aside aria-label="Help">
          {isFirstRun && screen.basics && (
            <ul class="basics">{screen.basics.map((line) => <li>{line}</li>)}</ul>
          )}
          <details>
            <summary data-key="?">How to play</summary>
            <screen.Help modes={[{ mode: scene.mode, line: screen.line }]} />
          </details>
          {playing && <SoundForm run={scene.id} isOn={Boolean(hasSound)} />}
        </aside>
        <div id="live" class="sr" role="log"></div>
      </div>
    </div>
  );
}

interface RunPageFacts {
  /** The time since the first move, or null before the first move. */
  readonly elapsedMs: number | null;
  readonly hidesClock: boolean;
  /** Set for a run's own player, if the run is in a race. */
  readonly rivals?: Child;
  /** Whether that is a live race, whose next round may still be called. */
  readonly awaitsRound?: boolean;
  /** The name of the run's player. */
  readonly name: string;
  /** What the command field starts with: a line that was refused, or the part that was not played. */
  readonly draft?: string;
  /**
   * Whether the viewer seems to have just started this run, in a browser that dropped the cookie.
   */
  readonly lostCookie?: boolean;
  /** Whether the player is new to this mode, and so is shown its three lines of help. */
  readonly isFirstRun?: boolean;
  /** Whether sound is turned on, on this device. */
  readonly hasSound?: boolean;
}

export function runPage(props: RunProps, facts: RunPageFacts): Page {
  const { scene, viewer } = props;
  const { name, draft, elapsedMs, hidesClock, lostCookie, isFirstRun, hasSound } = facts;
  const playing = viewer === "player" && !scene.outcome;
  const watching = viewer === "watcher" && !scene.outcome;
  const { rivals, awaitsRound } = facts;
  const isWaiting = awaitsRound && scene.outcome && props.focus?.still === undefined;
  // A run made by "Try again from here" starts partway through, and is not timed.
  const timed = playing && scene.penaltyMs !== null && (scene.turn === 0 || elapsedMs !== null);
  const heading = viewer === "player" ? titleOf(scene) : (
    <>
      <bdi>{name}</bdi>: {titleOf(scene)}
    </>
  );
  return {
    title: titleOf(scene),
    isBare: true,
    isInPlay: playing,
    arts: [
      ...timed || scene.contest ? [CONTESTS_ART] : [],
      ...scene.screen.pageArts ?? [],
      scene.screen.art,
    ],
    scripts: watching ? ["watch"] : [
      "keyboard",
      "pointer",
      ...playing && scene.screen.pointing ? [`boards/${scene.screen.pointing}`] as const : [],
      ...playing && scene.screen.pointing !== "sides" ? ["taps"] as const : [],
      ...playing && scene.screen.framedMoves ? ["boards/preview"] as const : [],
      ...playing ? scene.screen.scripts ?? [] : [],
      ...playing && !scene.contest ? scene.screen.hintScripts ?? [] : [],
      ...timed && !hidesClock ? ["clock"] as const : [],
      ...playing && hasSound ? ["sound"] as const : [],
      ...rivals ? ["races/rivals"] as const : [],
      ...scene.contest?.kind === "daily" ? ["share"] as const : [],
    ],
    refresh: watching
      ? `${WATCH_REFRESH}`
      : isWaiting
      ? `${WATCH_REFRESH}; url=/runs/${scene.id}?follow`
      : undefined,
    body: (
      <GameLayout
        scene={scene}
        heading={heading}
        playing={playing}
        isFirstRun={playing && isFirstRun}
        hasSound={hasSound}
        events={watching ? `/runs/${scene.id}/events` : undefined}
      >
        {playing && <FocusAndToggles scene={scene} />}
        {playing && rivals}
        {timed && (
          <Clock
            run={scene.id}
            elapsedMs={elapsedMs}
            penaltyMs={scene.penaltyMs}
            hidden={hidesClock}
          />
        )}
        {watching && lostCookie && (
          <p class="banner">
            You can only watch, because this browser has lost or blocked its cookie. To play, allow
            cookies for this site and <a href="/">start again</a>.
          </p>
        )}
        <RunFragment {...props} />
        {playing && <Controls scene={scene} draft={draft} />}
        {isWaiting && (
          <p class="quiet">
            <noscript>
              <a href={`/runs/${scene.id}?still`}>Stop reloading this page</a>
            </noscript>
          </p>
        )}
        {watching && (
          <p class="quiet">
            <span id="following" class="scripted" role="status">
              You are watching, and moves appear as they are made.
            </span>
          </p>
        )}
      </GameLayout>
    ),
  };
}
