/** What every map of the cave is made of: rooms in HTML, over passages in SVG. */
import type { Child } from "hono/jsx";
import type { Warning } from "../../../engine/wumpus/rules/footprint.ts";
import type { Route } from "../../../engine/wumpus/rules/state.ts";
import { MoveForm } from "../../components/forms.tsx";
import type { Scene } from "../../screen.ts";
import { type Chart, passagesOf, wholeCave } from "../layout/chart.ts";
import { Control, type ControlProps } from "../actions/control.tsx";
import { legsOf } from "../layout/geometry.ts";
import { Sign, type Thing } from "../signs.tsx";

interface RoomProps {
  /** Those that are not strings are left out. */
  readonly classes: readonly (string | false | undefined)[];
  readonly label: Child;
  /** Who or what is in it. */
  readonly holds?: readonly Thing[];
  readonly warnings?: readonly Warning[] | null;
  /** A word on its rim. */
  readonly tag?: string;
  /** It is a far room, and its control walks back to it. */
  readonly walksBack?: boolean;
  readonly control?: Pick<ControlProps, "does" | "name" | "with">;
}

/** Only rooms to walk back to are in the tab order. For the rest, the buttons under the map serve. */
export function Room(props: RoomProps): Child {
  const { classes, label, holds = [], warnings, tag, walksBack, control } = props;
  const names = classes.filter(Boolean).join(" ") || undefined;
  const face = (
    <>
      {label}
      {holds.length > 0 && <span>{holds.map((thing) => <Sign of={thing} />)}</span>}
      {warnings?.length ? <small>{warnings.map((warning) => <Sign of={warning} />)}</small> : ""}
      {tag && <em>{` ${tag}`}</em>}
    </>
  );
  if (!control) {
    return (
      <>
        <span class={names}>{face}</span>
        {" "}
      </>
    );
  }
  return (
    <Control
      {...control}
      class={names}
      with={{ tabindex: walksBack ? 0 : -1, ...control.with }}
    >
      {face}
    </Control>
  );
}

interface CaveProps {
  /** The run, if its rooms are controls. */
  readonly run?: Pick<Scene, "id" | "turn">;
  readonly label: string;
  /** The rooms of a `whole` cave come in the order of Yob's numbers, and are placed by that. */
  readonly kind: "whole" | "sketch" | "trail";
  readonly passages: Child;
  readonly children: Child;
}

export function Cave({ run, label, kind, passages, children }: CaveProps): Child {
  const map = (
    // A circle of the trail is named by a letter of the room being left.
    <div
      class={`cave ${kind}`}
      data-relative={kind === "trail" ? "" : undefined}
      role="group"
      aria-label={label}
      translate="no"
    >
      {children}
      <svg viewBox="0 0 100 100" aria-hidden="true">{passages}</svg>
    </div>
  );
  return run ? <MoveForm run={run} class="field">{map}</MoveForm> : <div class="field">{map}</div>;
}

/** One SVG path of these strokes, if there are any. */
export function Strokes({ kind, of }: { kind?: string; of: readonly string[] }): Child {
  return of.length > 0 && <path class={kind} d={of.join("")} />;
}

/** The strokes of a way through these rooms, wherever a known passage joins them. */
export function strokesThrough(chart: Chart, rooms: readonly number[]): string[] {
  return legsOf(rooms).filter(([from, to]) => chart.exits.get(from)!.includes(to)).map((ends) =>
    chart.stroke(...ends)
  );
}

/** A route from the hunter's room: its walk dotted, and its shot as an arrow's flight. */
export function RouteStrokes(
  { chart, from, route: { way, shot } }: { chart: Chart; from: number; route: Route },
): Child {
  return (
    <>
      <Strokes kind="way" of={strokesThrough(chart, [from, ...way])} />
      <Strokes kind="flight" of={strokesThrough(chart, [way.at(-1) ?? from, ...shot])} />
    </>
  );
}

/** The word on the rim of the room where a route's walk begins or ends, or its arrow does. */
export function tagOn({ way, shot }: Route, room: number): string | undefined {
  if (room === way[0]) return "go";
  return room === shot.at(-1) ? "shoot" : room === way.at(-1) ? "then" : undefined;
}

/** Winding passages take these colours in turn, so that the eye can follow one across another. */
const TINTS = ["t1", "t2", "t3"];

/** Every passage that a chart knows. */
export function Passages({ chart }: { chart: Chart }): Child {
  if (chart.isWhole) return <use href="#cave" />;
  const { winding } = chart;
  const strokes = passagesOf(chart).map((ends) => chart.stroke(...ends));
  return (
    <>
      <Strokes of={strokes.filter((stroke) => !winding.includes(stroke))} />
      {TINTS.map((tint, index) => (
        <Strokes
          kind={tint}
          of={winding.filter((_, at) => at % TINTS.length === index)}
        />
      ))}
    </>
  );
}

const CAVE = wholeCave();
const CAVE_STROKES = passagesOf(CAVE).map((ends) => CAVE.stroke(...ends)).join("");

/** The whole cave's passages, defined once for the page so that a move's reply can leave them out. */
export function CavePassages(): Child {
  return (
    <svg class="sr" aria-hidden="true">
      <defs>
        <path id="cave" d={CAVE_STROKES} />
      </defs>
    </svg>
  );
}
