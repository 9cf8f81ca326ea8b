/** The pieces that each game's help and instructions are written with. */
import type { Child } from "hono/jsx";
import { capitalised } from "../format.ts";
import type { ModeLine } from "../screen.ts";
import { Terms } from "./tables.tsx";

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

/** What sets each of these modes apart. */
export function ModeLines({ modes }: { modes: readonly ModeLine[] }): Child {
  return modes.map(({ mode, line }) => (
    <p>
      <b>{capitalised(mode.replace("-", " "))}.</b> {line}
    </p>
  ));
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
