/**
 * Draws the map at the end of a hunt: the true cave, the hunter's walk, each arrow's flight, and a
 * key.
 */
import type { Child } from "hono/jsx";
import { LETTERS } from "../../../engine/wumpus/rules/cave.ts";
import type { TrueCave, WumpusView } from "../../../engine/wumpus/rules/view.ts";
import { ordinal } from "../../format.ts";
import { type Chart, passagesOf } from "../layout/chart.ts";
import { legsOf } from "../layout/geometry.ts";
import { Cave, Passages, Room, Strokes, strokesThrough } from "./cave_map.tsx";
import { Sign, type Thing } from "../signs.tsx";
import { describeWalk } from "../speech.ts";

interface TruthProps {
  readonly view: WumpusView;
  readonly cave: TrueCave;
  /** The picture for the hunter. */
  readonly hunter: "hero" | "skull";
}

export function TrueMap({ view, cave, hunter, chart }: TruthProps & { chart: Chart }): Child {
  const walked = legsOf(view.walk).filter(([, { by }]) => by !== "bats" && by !== "shot")
    .map(([from, to]) =>
      chart.stroke(Math.min(from.room!, to.room!), Math.max(from.room!, to.room!))
    );
  const { passages } = cave;
  const drawing = (
    <>
      <Passages chart={chart} />
      <Strokes kind="walked" of={[...new Set(walked)]} />
      {passages && [...LETTERS].map((letter, index) => (
        <Strokes
          kind={letter}
          of={passagesOf(chart).filter(([from, to]) => passages[from - 1][index] === to)
            .map((ends) => chart.stroke(...ends))}
        />
      ))}
      <Strokes kind="flight" of={cave.flights.flatMap((rooms) => strokesThrough(chart, rooms))} />
    </>
  );
  return (
    <Cave label="The true cave" kind="whole" passages={drawing}>
      {[...chart.slots.keys()].map((room) => {
        const dangers = [
          room === cave.wumpus && "wumpus" as const,
          cave.pits.includes(room) && "pit" as const,
          cave.bats.includes(room) && "bats" as const,
        ].filter((danger) => danger !== false);
        const order = view.entered.indexOf(room);
        return (
          <Room
            classes={[
              room === cave.hunter ? "here" : order >= 0 && "seen",
              dangers.length > 0 && "peril",
            ]}
            label={room}
            holds={room === cave.hunter ? [...dangers, hunter] : dangers}
            tag={order < 0 ? undefined : order === 0 ? "start" : ordinal(order + 1)}
          />
        );
      })}
    </Cave>
  );
}

/** Draws a short sample of one kind of line, for the key. */
function Line({ kind }: { kind: string }): Child {
  return (
    <svg viewBox="0 0 9 4" aria-hidden="true">
      <path class={kind} d="M1 2H8" />
    </svg>
  );
}

export function MapKey({ view, cave, hunter }: TruthProps): Child {
  const things: [Thing, string][] = [[hunter, "You"], ["wumpus", "Wumpus"], ["pit", "Pit"], [
    "bats",
    "Bats",
  ]];
  const lines = [
    ["walked", "Walk"],
    ...cave.flights.length > 0 ? [["flight", "Arrow"]] : [],
    ...cave.passages ? [...LETTERS].map((letter) => [letter, letter.toUpperCase()]) : [],
  ];
  return (
    <div class="actions key">
      {things.map(([thing, name]) => (
        <span>
          <Sign of={thing} /> {name}
          {" "}
        </span>
      ))}
      {lines.map(([kind, name]) => (
        <span>
          <Line kind={kind} /> {name}
          {" "}
        </span>
      ))}
      <details>
        <summary>Your walk, step by step</summary> {describeWalk(view.walk)}
      </details>
    </div>
  );
}
