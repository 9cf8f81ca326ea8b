/** One picture from the sprite sheet, shown inside a line of text. */
import type { Child } from "hono/jsx";

/**
 * Draws a picture in place of its children, which are the letter that it stands for. With `art` the
 * picture is only decoration, and is shown even to a player who has chosen letters.
 */
export function Picture(
  { name, art, children }: { name: string; art?: boolean; children?: Child },
): Child {
  return <i class={`${art ? "art" : "icon"} p-${name}`}>{children}</i>;
}
