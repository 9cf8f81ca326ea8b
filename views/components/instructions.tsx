/** The pieces that each game's help and instructions are written with. */
import type { Child } from "hono/jsx";
import { capitalised } from "../format.ts";
import type { ModeLine } from "../screen.ts";
import { Terms } from "./tables.tsx";

/** A table of a game's keys, followed by the keys that every game has. */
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

/** A paragraph for each mode, on how it differs from the others. */
export function ModeLines({ modes }: { modes: readonly ModeLine[] }): Child {
  return modes.map(({ mode, line }) => (
    <p>
      <b>{capitalised(mode.replace("-", " "))}.</b> {line}
    </p>
  ));
}

/**
 * An instruction with two wordings, since tiles can be tapped only when scripts run. The HTML holds
 * the `plain` wording, and the stylesheet replaces it with `scripted`, so text browsers show
 * `plain`.
 */
export function ByScript({ scripted, plain }: { scripted: string; plain: string }): Child {
  return (
    <span data-scripted={scripted}>
      <span>{plain}</span>
    </span>
  );
}
