/** The status line above a board. */
import type { Child } from "hono/jsx";

/** Draws each entry of `figures` as a label and a bold value. */
export function Status(
  { figures, kind, children }: {
    figures: Readonly<Record<string, Child>>;
    /** Extra classes, for a game's own stylesheet. */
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
