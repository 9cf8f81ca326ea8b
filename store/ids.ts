/** Random ids and secrets, and their hashes. All are lower-case hexadecimal. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();

function randomHex(bits: number): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bits / 8)));
}

/** Returns the first `bits` bits of a text's SHA-256. */
export function hashHex(text: string, bits: number): string {
  return bytesToHex(sha256(encoder.encode(text)).subarray(0, bits / 8));
}

/** How many characters a secret has. */
export const SECRET_LENGTH = 32;

/** Returns a new secret, for use as a seed, a cookie or a token. */
export function newSecret(): string {
  return randomHex(SECRET_LENGTH * 4);
}

export function isSecret(text: string): boolean {
  return text.length === SECRET_LENGTH && /^[0-9a-f]+$/.test(text);
}

/** Returns a new id for a run or a race. */
export function newId(): string {
  return randomHex(64);
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{16}$/.test(text);
}
