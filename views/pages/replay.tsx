/**
 * The replay page, which shows a finished run turn by turn. Every control is a plain link or form.
 */
import type { Child } from "hono/jsx";
import { PlaySeed } from "../run/result.tsx";
import type { Page } from "../layout.tsx";
import { OpensLater } from "../components/review_links.tsx";
import { RunFragment } from "../run/draw.tsx";
import { type Scene, titleOf } from "../screen.ts";
import { GameLayout, summarise } from "./run.tsx";

export interface ReplayProps {
  /** The run at the turn shown. */
  readonly scene: Scene;
  readonly turns: number;
  readonly autoplay: boolean;
}

function nextUrl({ scene, turns, autoplay }: ReplayProps): string | undefined {
  return autoplay && scene.turn < turns ? `?turn=${scene.turn + 1}&play=1` : undefined;
}

/**
 * Draws the replay's buttons. htmx updates them in place, so a click that spans a reply is not
 * lost.
 */
function ReplayButtons(props: ReplayProps): Child {
  const { scene: { turn }, turns } = props;
  const next = nextUrl(props);
  const links = [
    ["Start", "home", "?turn=0"],
    ["Back", "arrowleft", `?turn=${Math.max(0, turn - 1)}`],
    next
      ? ["Pause", "p", `?turn=${turn}`]
      : ["Play", "p", `?turn=${turn < turns ? turn : 0}&play=1`],
    ["Next", "arrowright", `?turn=${Math.min(turns, turn + 1)}`],
    ["End", "end", `?turn=${turns}`],
  ];
  return (
    <nav
      id="steps"
      aria-label="Replay"
      hx-swap-oob="outerMorph"
      data-address={`?turn=${turn}`}
      data-next={next}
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
  const { title, description } = summarise(final, name);
  const next = nextUrl(props);
  return {
    title: `Replay: ${title}`,
    description,
    arts: [final.screen.art],
    scripts: [
      "keyboard",
      "pointer",
      "refocus",
      "replay",
      ...final.screen.pointing === "sides" ? ["boards/compass"] as const : [],
    ],
    refresh: next && `1; url=${next}`,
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
          The arrow keys step, P plays and pauses, and a tap on the bar seeks.
        </p>
      </GameLayout>
    ),
  };
}
