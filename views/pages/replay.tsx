/**
 * The replay page, which shows a finished run turn by turn. Every control is a plain link or form.
 */
import type { Child } from "hono/jsx";
import { PlaySeed } from "../run/result.tsx";
import type { Page } from "../layout.tsx";
import { OpensLater } from "../components/review_links.tsx";
import { RunFragment } from "../run/draw.tsx";
import { type Scene, titleOf } from "../screen.ts";
import { REPLAY_ART } from "../styles/arts.ts";
import { GameLayout } from "./run.tsx";

/** The turn that a playing replay shows next, and how long it waits first. */
export interface Cue {
  readonly turn: number;
  readonly waitMs: number;
}

/** The cue for a browser that runs scripts, and the one in whole seconds for a browser that does not. */
export interface Cues {
  readonly scripted: Cue;
  readonly plain: Cue;
}

export interface ReplayProps {
  /** The run at the turn shown. */
  readonly scene: Scene;
  readonly turns: number;
  readonly autoplay: boolean;
  /** Whether the run has the times of its moves, and so can be played at its real pace. */
  readonly hasTimes: boolean;
  /** Set while it is playing at that pace. */
  readonly realCues?: Cues;
}

const STEADY_WAIT_MS = { scripted: 320, plain: 1_000 } as const;

/** Where a playing replay goes next, and when. */
function nextOf(
  { scene: { turn }, turns, autoplay, realCues }: ReplayProps,
  browser: keyof Cues,
): { url: string; waitMs: number } | undefined {
  if (!autoplay || turn >= turns) return undefined;
  const cue = realCues?.[browser] ?? { turn: turn + 1, waitMs: STEADY_WAIT_MS[browser] };
  return { url: `?turn=${cue.turn}&play=${realCues ? "real" : 1}`, waitMs: cue.waitMs };
}

/**
 * Draws the replay's buttons. htmx updates them in place, so a click that spans a reply is not
 * lost.
 */
function ReplayButtons(props: ReplayProps): Child {
  const { scene: { turn }, turns, hasTimes, realCues } = props;
  const next = nextOf(props, "scripted");
  const playButton = (label: string, key: string, play: string, isPlaying: boolean): string[] =>
    next && isPlaying
      ? ["Pause", key, `?turn=${turn}`]
      : [label, key, `?turn=${turn < turns ? turn : 0}&play=${play}`];
  const links = [
    ["Start", "home", "?turn=0"],
    ["Back", "arrowleft", `?turn=${Math.max(0, turn - 1)}`],
    playButton("Play", "p", "1", !realCues),
    ["Next", "arrowright", `?turn=${Math.min(turns, turn + 1)}`],
    ["End", "end", `?turn=${turns}`],
    ...hasTimes ? [playButton("Real pace", "r", "real", Boolean(realCues))] : [],
  ];
  return (
    <nav
      id="steps"
      aria-label="Replay"
      hx-swap-oob="outerMorph"
      data-address={`?turn=${turn}`}
      data-next={next?.url}
      data-wait={next?.waitMs}
    >
      <p>Turn {turn} of {turns}</p>
      <progress aria-label="Turn" value={turn} max={turns} data-seek="?turn="></progress>
      {links.map(([label, key, href]) => (
        <>
          <a class="button" data-key={key} data-name={key} href={href}>{label}</a>
          {" "}
        </>
      ))}
    </nav>
  );
}

/** Draws the parts of the page that change from turn to turn. */
export function ReplayFragment(props: ReplayProps): Child {
  const { outcome } = props.scene;
  // The outcome goes in the log, so that the controls stay where they are at the last turn.
  const notice = outcome ? { text: outcome.cause } : undefined;
  return (
    <>
      <RunFragment scene={{ ...props.scene, outcome: null }} viewer="watcher" notice={notice} />
      <ReplayButtons {...props} />
    </>
  );
}

interface ReplayFacts {
  /** The run at its end. */
  readonly final: Scene;
  readonly name: string;
  /** The run's place in its player's streak, and the id of the run before it. */
  readonly streak: { readonly length: number; readonly previous: string | null } | null;
}

export function replayPage(props: ReplayProps, { final, name, streak }: ReplayFacts): Page {
  const next = nextOf(props, "plain");
  return {
    title: `Replay: ${titleOf(final)}`,
    arts: [REPLAY_ART, ...final.screen.pageArts ?? [], final.screen.art],
    scripts: [
      "keyboard",
      "pointer",
      "refocus",
      "replay",
      ...final.screen.pointing === "sides" ? ["boards/compass"] as const : [],
    ],
    refresh: next && `${next.waitMs / 1000}; url=${next.url}`,
    body: (
      <GameLayout
        scene={final}
        heading={
          <>
            Replay of <bdi>{name}</bdi>: {titleOf(final)}
          </>
        }
      >
        <ReplayFragment {...props} />
        <form class="row" action={`/runs/${final.id}/replay`}>
          <label for="turn">Go to turn</label>{" "}
          <input id="turn" name="turn" type="number" min={0} max={props.turns} required />{" "}
          <button type="submit">Seek</button>
        </form>
        <div class="row">
          <PlaySeed scene={final} />
          <a class="button" href={`/runs/${final.id}`}>Result</a>{" "}
          {final.hasReview && <a class="button" href={`/runs/${final.id}/analysis`}>Analysis</a>}
        </div>
        <OpensLater scene={final} what="Play this seed" />
        {streak?.previous && (
          <p>
            Number {streak.length} of a streak.{" "}
            <a href={`/runs/${streak.previous}/replay`}>The one before</a>
          </p>
        )}
        <p class="quiet scripted">
          The arrow keys step, P plays and pauses,{props.hasTimes && " R does so at the real pace,"}
          {" "}
          and a tap on the bar seeks.
        </p>
      </GameLayout>
    ),
  };
}
