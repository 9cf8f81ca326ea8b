/** Describes the cave in words, for screen readers and plain text. */
import { counted, listed } from "../../engine/text.ts";
import { exitsOf, ROOMS } from "../../engine/wumpus/rules/cave.ts";
import type { Warning } from "../../engine/wumpus/rules/footprint.ts";
import type { WumpusFigures } from "../../engine/wumpus/rules/figures.ts";
import type { Route } from "../../engine/wumpus/rules/state.ts";
import type { Stride, TrueCave, WumpusView } from "../../engine/wumpus/rules/view.ts";
import type { Menu } from "./actions/menu.ts";

const SENSATIONS: Readonly<Record<Warning, string>> = {
  stench: "You smell a stench.",
  draft: "You feel a draft.",
  flapping: "You hear flapping.",
};

export function describeWarnings({ warnings }: WumpusView): string {
  return warnings.map((warning) => SENSATIONS[warning]).join(" ") || "All is quiet.";
}

export function describeStatus({ room, arrows }: WumpusView): string {
  return `${room === null ? "An unnumbered room" : `Room ${room}`}, ${counted(arrows, "arrow")}.`;
}

export function describeTruth({ wumpus, pits, bats }: TrueCave): string {
  return `The Wumpus was in ${wumpus}, pits in ${pits.join(" and ")}, bats in ${
    bats.join(" and ")
  }.`;
}

/**
 * Describes a walk whose room numbers are known, as in `Start in 4, 5, 6, bats to 12, shot, 13.`
 */
export function describeWalk(walk: readonly Stride[]): string {
  const steps = walk.map(({ by, room }, index) => {
    if (index === 0) return `${by === "start" ? "Start in" : "Your latest steps:"} ${room}`;
    if (by === "shot") return "shot";
    if (by === "walk") return `${room}`;
    return `${by === "bats" ? by : by.toUpperCase()} to ${room}`;
  });
  return `${steps.join(", ")}.`;
}

/** Reads out a menu's prompt, and the key for each choice. */
export function describeMenu({ prompt, options, tools }: Menu): string {
  const keys = [...options, ...tools].flatMap(({ keys, label }) =>
    keys ? `${keys.split(" ")[0]}: ${label}.` : []
  );
  return [prompt, ...keys].join(" ");
}

/** Explains what the warnings in this room mean for the next step. */
export function adviceOn({ stenchRange }: WumpusFigures, { warnings }: WumpusView): string {
  const meanings: Record<Warning, string> = {
    stench: `the Wumpus is within ${counted(stenchRange, "room")}`,
    draft: "an exit leads to a pit",
    flapping: "an exit leads to bats",
  };
  if (warnings.length === 0) return "You sense nothing, so every exit is safe.";
  return `Take care: ${listed(warnings.map((warning) => meanings[warning]))}.`;
}

/** Lists the exits of each of `rooms`. It is only for caves whose whole map is known. */
export function describePassages(rooms: readonly number[]): string {
  const exits = (room: number): string[] => exitsOf(room).toSorted((a, b) => a - b).map(String);
  return rooms.map((room) => `${room} leads to ${listed(exits(room))}.`).join(" ");
}

function describeHint({ way, shot }: Route): string {
  const parts = [
    way.length > 0 && `walk to ${way.join(", ")}`,
    shot.length > 0 && `shoot through ${shot.join(", ")}`,
  ];
  return `The hint: ${parts.filter(Boolean).join(", then ")}.`;
}

/** Describes everything that the map shows. */
export function describeKnowledge(view: WumpusView): string {
  const { room, rooms, walk, marks, passages, hint } = view;
  if (room === null) {
    const strides = walk.map(({ by, warnings }) =>
      [by.length > 1 ? by : by.toUpperCase(), ...warnings].join(" ")
    );
    return `Your walk: ${strides.join("; ")}.`;
  }
  const others = ROOMS.filter((room) => !rooms.some((known) => known.room === room && !known.bats));
  return [
    ...rooms.map(({ room, exits, warnings, bats }) =>
      bats
        ? `Room ${room} has bats.`
        : `Room ${room}, ${listed(warnings) || "quiet"}, leads to ${listed(exits.map(String))}.`
    ),
    ...Object.entries(marks).map(([room, note]) => `Room ${room} is marked ${note}.`),
    ...hint ? [describeHint(hint)] : [],
    ...passages ? [`The other rooms: ${describePassages(others)}`] : [],
  ].join(" ");
}
