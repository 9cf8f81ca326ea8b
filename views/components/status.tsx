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

/** More hp than this are easier to read as a number. */
export const MOST_HEARTS = 6;

/** Draws hp as a number, which the stylesheet shows as hearts if there are few enough. */
export function Hearts(hp: number, most: number): Child {
  if (most > MOST_HEARTS) return hp;
  const lost = most - Math.max(0, hp);
  return <span class={`hearts${most}${lost > 0 ? ` lost${lost}` : ""}`}>{hp}</span>;
}

/** The kinds of stone in `tiles.css`. */
const KINDS_OF_STONE = 4;

/** Returns the class of the status line that colours the stone. It changes every second level. */
export function depthClass(level: number): string {
  return `depth${Math.floor((level - 1) / 2) % KINDS_OF_STONE}`;
}
