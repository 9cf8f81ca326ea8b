/**
 * A pass is a short-lived token in a URL. A form's POST redirects to a URL with a pass, and a GET
 * of that shows the private result, such as the player's key. So Back and Reload repeat no POST.
 *
 * A pass is encrypted with the player's own secret. So nothing is stored, a log or a Referer
 * reveals nothing, and a stranger cannot make a pass for somebody else's browser.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { MINUTE } from "../../../engine/calendar.ts";

/** After this long a pass expires, so a URL in the browser's history opens the ordinary page. */
const LIFETIME = 10 * MINUTE;
const NONCE_BYTES = 12;

export interface Pass {
  readonly showKey: boolean;
  /** The secret of another player, if the page is to ask whether to switch to them. */
  readonly next?: string;
}

function cipherKeyOf(secret: string): Promise<CryptoKey> {
  const bytes = new Uint8Array(sha256(utf8ToBytes(`pass ${secret}`)));
  return crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
}

export async function sealPass(secret: string, pass: Pass, now: number): Promise<string> {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const plain = new TextEncoder().encode(JSON.stringify({ ...pass, at: now }));
  const key = await cipherKeyOf(secret);
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, plain);
  return bytesToHex(iv) + bytesToHex(new Uint8Array(sealed));
}

/** Decrypts a pass. Returns null if it is damaged, expired or another player's. */
export async function openPass(secret: string, text: string, now: number): Promise<Pass | null> {
  const key = await cipherKeyOf(secret);
  let plain: ArrayBuffer;
  try {
    const bytes = hexToBytes(text);
    const [iv, sealed] = [bytes.slice(0, NONCE_BYTES), bytes.slice(NONCE_BYTES)];
    plain = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, sealed);
  } catch {
    return null;
  }
  const { at, ...pass }: Pass & { at: number } = JSON.parse(new TextDecoder().decode(plain));
  // The process that made the pass may have a clock a little ahead of this one.
  return Math.abs(now - at) < LIFETIME ? pass : null;
}
