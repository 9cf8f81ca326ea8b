/** Parses the hunter's moves. */
import type { Move } from "../../game.ts";
import { type Note, NOTES } from "./state.ts";

/**
 * A parsed move. A place is a room's number as shown, or a passage's letter in the lettered cave.
 */
export type WumpusMove =
  & Move
  & (
    | { readonly kind: "move"; readonly place: string }
    | { readonly kind: "shoot"; readonly path: readonly string[] }
    | { readonly kind: "mark"; readonly place: string; readonly note: Note }
    | { readonly kind: "hint" }
  );

/** Spaces, commas and dashes of any kind. */
const SEPARATORS = /[ ,、\p{Pd}]+/u;

function readPlaces(text: string, lettered: boolean): string[] | undefined {
  const words = text.split(SEPARATORS).filter((word) => word !== "");
  if (lettered) return /^[abc]*$/.test(words.join("")) ? [...words.join("")] : undefined;
  if (!words.every((word) => /^\d{1,9}$/.test(word))) return undefined;
  return words.map((word) => String(Number(word)));
}

export function parseWumpusMove(text: string, lettered: boolean): WumpusMove | undefined {
  const mark = /^mark ?(\d{1,9}|[abc])[ ,]*([a-z]+)$/.exec(text);
  if (mark) {
    const note = NOTES.find((note) => [mark[2], `${mark[2]}s`].includes(note));
    const place = mark[1].replace(/^0+\B/, "");
    return note && { kind: "mark", place, note, text: `mark ${place} ${note}` };
  }
  const [, verb = "m", rest] = /^(move|m|shoot|s)?(.*)$/.exec(text) ?? [];
  const path = readPlaces(rest, lettered);
  if (!path) return undefined;
  if (verb.startsWith("s")) return { kind: "shoot", path, text: ["shoot", ...path].join(" ") };
  return path.length === 1 ? { kind: "move", place: path[0], text: `move ${path[0]}` } : undefined;
}
