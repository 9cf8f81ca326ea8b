/** The operator's work, done in the test's own process. */
import { Buffer } from "node:buffer";
import { backupLines } from "../../../ops/backup/writer.ts";
import { checkBackup } from "../../../ops/backup/reader.ts";
import { prune } from "../../../ops/prune.ts";
import { restore } from "../../../ops/backup/restore.ts";
import { verify } from "../../../ops/verify.ts";
import { openSite } from "../site.ts";

const quiet = () => {};

export async function backupOf(site) {
  return Buffer.concat(await Array.fromAsync(backupLines(site.db, quiet)));
}

export async function restoreInto(site, bytes, progress = quiet) {
  const source = () => ReadableStream.from([bytes.subarray(0, 999), bytes.subarray(999)]);
  const { checksum } = await checkBackup(source, quiet);
  await restore(site.db, site.catalog, source, checksum, progress);
}

/** A new site, restored from a backup of this one. Use with `await using`. */
export async function copyOf(site) {
  const copy = await openSite({ now: site.now });
  await restoreInto(copy, await backupOf(site));
  return copy;
}

export async function faultsOf(site, options) {
  return (await verify(site.db, site.catalog, quiet, { now: site.now, ...options })).faults;
}

export function pruneAt(site, days, dryRun = false) {
  return prune(site.db, site.catalog, { now: site.now, days, dryRun }, quiet);
}
