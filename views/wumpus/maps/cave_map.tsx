/** The components that every map of the cave is built from: rooms in HTML, over passages in SVG. */
import type { Child } from "hono/jsx";
import type { Warning } from "../../../engine/wumpus/rules/footprint.ts";
import type { Route } from "../../../engine/wumpus/rules/state.ts";
import { MoveForm } from "../../components/forms.tsx";
import type { Scene } from "../../screen.ts";
import { type Chart, passagesOf, wholeCave } from "../layout/chart.ts";
import { Control, type ControlProps } from "../actions/control.tsx";
import { legsOf } from "../layout/geometry.ts";
import type { Slot } from "../layout/lattice.ts";
import { Sign, type Thing } from "../signs.tsx";

interface RoomProps {
  /** The room's classes. Entries that are not strings are left out. */
  readonly classes: readonly (string | false | undefined)[];
  readonly label: Child;
  /** The things to draw in the room. */
  readonly holds?: readonly Thing[];
  readonly warnings?: readonly Warning[] | null;
  /** A word to show on the room's rim. */
  readonly tag?: string;
  /** Whether this is a far room whose control walks back to it. */
  readonly walksBack?: boolean;
  readonly control?: Pick<ControlProps, "action" | "name" | "attributes">;
}

/**
 * Draws a room. Only rooms to walk back to are in the tab order, since the buttons under the map
 * serve for the rest.
 */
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
      attributes={{ tabindex: walksBack ? 0 : -1, ...control.attributes }}
    >
      {face}
    </Control>
  );
}

interface CaveProps {
  /** The run to post moves to, if the rooms are controls. */
  readonly run?: Pick<Scene, "id" | "turn">;
  readonly label: string;
  /** How the rooms are positioned. Those of a `whole` cave must be in the original game's order. */
  readonly kind: "whole" | "sketch" | "trail";
  /** Where the hunter stands, if they are to slide from room to room. */
  readonly hunter?: Slot;
  readonly passages: Child;
  readonly children: Child;
}

export function Cave({ run, label, kind, hunter, passages, children }: CaveProps): Child {
  const map = (
    // A trail's circles are named by letters from the current room, so a move changes their
    // meaning.
    <div
      class={`cave ${kind}`}
      data-relative={kind === "trail" ? "" : undefined}
      role="group"
      aria-label={label}
      translate="no"
    >
      {hunter && <i class={`art p-hero ${hunter.classes}`} />}
      {children}
      <svg viewBox="0 0 100 100" aria-hidden="true">{passages}</svg>
    </div>
  );
  return run ? <MoveForm run={run} class="field">{map}</MoveForm> : <div class="field">{map}</div>;
}

/** Draws a list of SVG path strings as one path, or nothing if the list is empty. */
export function Strokes({ kind, of }: { kind?: string; of: readonly string[] }): Child {
  return of.length > 0 && <path class={kind} d={of.join("")} />;
}

/** Returns the SVG path of each known passage between consecutive `rooms`. */
export function strokesThrough(chart: Chart, rooms: readonly number[]): string[] {
  return legsOf(rooms).filter(([from, to]) => chart.exits.get(from)!.includes(to)).map((ends) =>
    chart.stroke(...ends)
  );
}

/**
 * Draws a route from the hunter's room: its walk as a dotted line, and its shot as an arrow's
 * flight.
 */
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

/**
 * Returns the word for a room's rim, if a route's walk starts or ends there, or its arrow ends
 * there.
 */
export function tagOn({ way, shot }: Route, room: number): string | undefined {
  if (room === way[0]) return "go";
  return room === shot.at(-1) ? "shoot" : room === way.at(-1) ? "then" : undefined;
}

/** Draws passages as tunnels: a wide line for the walls, and over it a copy for the floor. */
export function Tunnels({ of }: { of: readonly string[] }): Child {
  return (
    <>
      <g>
        <path id="dug" d={of.join("")} />
      </g>
      <use href="#dug" />
    </>
  );
}

/** Draws every known passage. */
export function Passages({ chart }: { chart: Chart }): Child {
  if (!chart.isWhole) {
    return <Tunnels of={passagesOf(chart).map((ends) => chart.stroke(...ends))} />;
  }
  return (
    <>
      <use href="#cave" />
      <use href="#cave" />
    </>
  );
}

const CAVE = wholeCave();
const CAVE_STROKES = passagesOf(CAVE).map((ends) => CAVE.stroke(...ends)).join("");

/**
 * Defines the whole cave's passages once for the page, so that replies to moves can leave them out.
 */
export function CavePassages(): Child {
  return (
    <svg class="sr" aria-hidden="true">
      <defs>
        <path id="cave" d={CAVE_STROKES} />
      </defs>
    </svg>
  );
}
