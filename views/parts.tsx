/** Pieces that every game's screen is built from. */
import type { Child } from "hono/jsx";
import { capitalised, moment } from "./format.ts";
import { Tab } from "./layout.tsx";
import type { ModeLine, Scene } from "./screen.ts";

/** A small picture over some text. As `art` it stands for nothing, and shows even among letters. */
export function Picture(
  { name, art, children }: { name: string; art?: boolean; children?: Child },
): Child {
  return <i class={`${art ? "art" : "icon"} p-${name}`}>{children}</i>;
}

/** A row of labelled figures above the board. */
export function Status(
  { figures, kind, children }: {
    figures: Readonly<Record<string, Child>>;
    /** Further classes, for a game's own styles. */
    kind?: string;
    children?: Child;
  },
): Child {
  return (
    <p class={kind ? `status ${kind}` : "status"}>
      {Object.entries(figures).map(([label, value]) => (
        <span>
          {label} <b>{value}</b>
          {" "}
        </span>
      ))}
      {children}
    </p>
  );
}

/** A two-column list for legends and keys. */
export function Terms({ rows }: { rows: readonly (readonly [Child, Child])[] }): Child {
  return (
    <table class="terms">
      {rows.map(([term, meaning]) => (
        <tr>
          <th scope="row">{term}</th>
          <td>{meaning}</td>
        </tr>
      ))}
    </table>
  );
}

/** A game's keys, followed by those that every game has. */
export function Keys({ rows }: { rows: readonly (readonly [string, string])[] }): Child {
  const all = [
    ...rows,
    ["L", "Read out the status and surroundings"],
    ["/ :", "Command line; Esc leaves it"],
    ["?", "Show or hide this help"],
  ];
  return (
    <div class="scripted">
      <Terms rows={all.map(([keys, meaning]) => [<kbd>{keys}</kbd>, meaning])} />
    </div>
  );
}

/** A titled table with a header row. */
export function Table(
  { columns, children }: { columns: readonly string[]; children: Child },
): Child {
  return (
    <table class="list">
      <thead>
        <tr>{columns.map((column) => <th scope="col">{column}</th>)}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** What sets each of these modes apart. */
export function ModeLines({ modes }: { modes: readonly ModeLine[] }): Child {
  return modes.map(({ mode, line }) => (
    <p>
      <b>{capitalised(mode.replace("-", " "))}.</b> {line}
    </p>
  ));
}

/** How many stages either side of the one shown get a tab, besides the first and the last. */
const TAB_REACH = 12;

/** The heading of one stage's review, and links to the others. */
export function StageTabs(
  { noun, stage, stages }: { noun: string; stage: number; stages: number },
): Child {
  const near = Array.from({ length: 2 * TAB_REACH + 1 }, (_, index) => stage - TAB_REACH + index);
  const tabs = [...new Set([1, ...near, stages])].filter((tab) => tab >= 1 && tab <= stages);
  return (
    <>
      <h2>{noun} {stage} of {stages}</h2>
      <nav class="tabs" aria-label={`${noun}s`}>
        {tabs.map((tab) => <Tab href={`?floor=${tab}`} current={tab === stage}>{tab}</Tab>)}
      </nav>
    </>
  );
}

export function HintButton(): Child {
  return <button type="submit" name="moves" value="hint" data-key="h">Hint</button>;
}

/** A review numbers a move by the turn at which it was chosen, and this opens the replay there. */
export function TurnLink(
  { runId, turn, word = "Turn" }: { runId: string; turn: number; word?: string },
): Child {
  return <a href={`/runs/${runId}/replay?turn=${turn}`}>{word} {turn}</a>;
}

/**
 * Instructions that depend on whether a script runs, since only a script makes a tile take a tap.
 * The styles swap in `scripted`, so a text browser shows only `plain`.
 */
export function ByScript({ scripted, plain }: { scripted: string; plain: string }): Child {
  return (
    <span data-scripted={scripted}>
      <span>{plain}</span>
    </span>
  );
}

/** Says when a way to play a finished run's game again will open, if its contest keeps that shut. */
export function OpensLater({ scene, what }: { scene: Scene; what: string }): Child {
  const { seed, contest } = scene;
  return seed === null && contest && (
    <p class="quiet">
      "{what}" opens when {contest.day ? "this daily" : "this race"} closes, on{" "}
      {moment(contest.closesAt)}. Until then others can still play the same game.
    </p>
  );
}
