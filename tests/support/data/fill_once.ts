/** Spares the tests of one file from playing the same games over again, only to fill a database. */

/**
 * Wraps a function that fills a new site. Its first call does the work. Each later call copies the
 * records and the time that the first one left, and gives the same result.
 */
export function fillOnce(fill) {
  let first;
  return async (site) => {
    const { kv } = site.db;
    if (!first) {
      const result = await fill(site);
      first = { result, now: site.now, entries: await Array.fromAsync(kv.list({ prefix: [] })) };
      return structuredClone(result);
    }
    for (let at = 0; at < first.entries.length; at += 10) {
      const write = kv.atomic();
      for (const { key, value } of first.entries.slice(at, at + 10)) write.set(key, value);
      await write.commit();
    }
    site.now = first.now;
    return structuredClone(first.result);
  };
}
