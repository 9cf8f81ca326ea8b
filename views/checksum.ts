/** A short mark of some texts, which changes when they do. It is quick, and keeps no secret. */

const PRIME = 16_777_619;

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), PRIME);
  return hash;
}

export function checksum(texts: Iterable<string>): string {
  let [hash, last, lastHash] = [0, "", 0];
  for (const text of texts) {
    // A board is mostly runs of one tile.
    if (text !== last) [last, lastHash] = [text, hashOf(text)];
    hash = Math.imul(hash ^ lastHash, PRIME) + 1;
  }
  return (hash >>> 0).toString(36);
}
