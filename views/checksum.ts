/** A short checksum of a list of texts. It is fast, and is not cryptographic. */

const FNV_PRIME = 16_777_619;

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash;
}

const MAX_CACHED = 2000;
const cachedHashes = new Map<string, number>();

/** The same as `hashOf`, but faster for texts that recur at every move, such as a board's tiles. */
export function cachedHashOf(text: string): number {
  let hash = cachedHashes.get(text);
  if (hash === undefined) {
    if (cachedHashes.size === MAX_CACHED) cachedHashes.clear();
    cachedHashes.set(text, hash = hashOf(text));
  }
  return hash;
}

/** Returns up to seven letters and digits, which change when any of the texts does. */
export function checksum(texts: readonly string[], hash = hashOf): string {
  let sum = 0, previous = "", previousHash = 0;
  for (const text of texts) {
    // Most of a board is long stretches of the same tile.
    if (text !== previous) previousHash = hash(previous = text);
    sum = Math.imul(sum ^ previousHash, FNV_PRIME) + 1;
  }
  return (sum >>> 0).toString(36);
}
