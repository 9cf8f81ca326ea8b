/** One picture from the sprite sheet, shown inside a line of text. */
import type { Child } from "hono/jsx";

/** A small picture over some text. As `art` it stands for nothing, and shows even among letters. */
export function Picture(
  { name, art, children }: { name: string; art?: boolean; children?: Child },
): Child {
  return <i class={`${art ? "art" : "icon"} p-${name}`}>{children}</i>;
}
