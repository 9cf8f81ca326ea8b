/** The status line above a board. */
import type { Child } from "hono/jsx";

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
