/** A run as plain text, for API clients in a terminal. */
import type { Scene } from "../screen.ts";

/**
 * Returns the board, the status and the messages, and then a `name: value` line for each of the
 * run's fields and `extras` that has a value.
 */
export function plainText(scene: Scene, extras: Readonly<Record<string, unknown>>): string {
  const { id, turn, ranked, view, outcome, ms, seed, screen } = scene;
  const lines = [
    ...screen.lines(view),
    screen.status(view),
    screen.nearby(view, {}),
    ...view.messages,
    ...outcome ? [`${outcome.won ? "Won" : "Lost"}. Score ${outcome.score}. ${outcome.cause}`] : [],
    ...Object.entries({ id, turn, ranked, ms, seed, ...extras })
      .filter(([, value]) => value !== null && value !== undefined).map(([name, value]) =>
        `${name}: ${value}`
      ),
  ];
  return `${lines.join("\n")}\n`;
}
