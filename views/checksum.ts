/** A short mark of some texts, which changes when they do. It is quick, and keeps no secret. */
export function checksum(texts: Iterable<string>): string {
  let hash = 0;
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
    }
  }
  return (hash >>> 0).toString(36);
}
