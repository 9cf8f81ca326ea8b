/** Reads a player's key as people type, dictate and paste it. */
import { counted, fold } from "../../engine/text.ts";
import { SECRET_LENGTH } from "../../store/ids.ts";

/**
 * Characters to ignore in a key: spaces, every kind of dash, and punctuation copied from a sentence
 * around it.
 */
const FILLER = /[\s\p{Pd}−ー_.,:;。、"'`*<>\p{Ps}\p{Pe}\p{Pi}\p{Pf}]/gu;

/**
 * Quotes a character for a message. A non-ASCII one also gets its code point, as it may look just
 * like a to f.
 */
function nameOf(character: string): string {
  const code = character.codePointAt(0)!;
  const number = code.toString(16).toUpperCase().padStart(4, "0");
  return code < 128 ? `"${character}"` : `"${character}" (U+${number})`;
}

/**
 * Returns the secret in a typed key or in its QR code's link, or else a sentence that says what is
 * wrong.
 */
export function readKey(typed: string): { secret: string } | { problem: string } {
  const text = fold(typed);
  const linked = /(?:#|%23)key(?:=|%3d)([^&]*)/.exec(text)?.[1];
  if (linked === undefined && text.includes("://")) {
    return { problem: 'That link holds no key. Press "Show my key" on the other device.' };
  }
  const secret = (linked ?? text).replace(FILLER, "").replaceAll("o", "0").replace(/[il]/g, "1");
  const [stray] = /[^0-9a-f]/u.exec(secret) ?? [];
  if (stray) {
    return { problem: `No key has ${nameOf(stray)} in it: only 0 to 9, and a to f.` };
  }
  if (secret.length !== SECRET_LENGTH) {
    const found = counted(secret.length, "character");
    return { problem: `That has ${found}, and a key has ${SECRET_LENGTH} without its dashes.` };
  }
  return { secret };
}
