/** The cave in words, for screen readers and text. */
import { counted, listed } from "../../engine/text.ts";
import type { Warning } from "../../engine/wumpus/footprint.ts";
import type { TrueCave, WumpusView } from "../../engine/wumpus/view.ts";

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

/** Everything that the map shows. */
export function describeKnowledge({ room, rooms, walk, marks }: WumpusView): string {
  if (room === null) {
    const strides = walk.map(({ by, warnings }) =>
      [by.length > 1 ? by : by.toUpperCase(), ...warnings].join(" ")
    );
    return `Your walk: ${strides.join("; ")}.`;
  }
  return [
    ...rooms.map(({ room, exits, warnings, bats }) =>
      bats
        ? `Room ${room} has bats.`
        : `Room ${room}, ${listed(warnings) || "quiet"}, leads to ${listed(exits.map(String))}.`
    ),
    ...Object.entries(marks).map(([room, note]) => `Room ${room} is marked ${note}.`),
  ].join(" ");
}
