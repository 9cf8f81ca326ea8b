/** Gets a backup's text out of whatever a copy has made of it: gzip, UTF-16, other line ends, a pipe. */
import { SetupError } from "../setup/errors.ts";

/** Opens the backup afresh: it is read once to check it, and once more to load it. */
export type Source = () => AsyncIterable<Uint8Array>;

/** Far above any real line, since KV caps a value at 64 KiB. It bounds memory on other files. */
export const MAX_LINE = 256 * 1024;

/** Enough to reach the mark of a tar archive. */
const HEAD_BYTES = 262;

/** Files that are mistaken for a backup, by how they start, read as Latin-1. */
const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^SQLite format 3/, "a database. To use it, point GLOAM_KV at it"],
  [/^PK\W\W/, "a zip archive. Unpack it first"],
  [/^.{257}ustar/s, "a tar archive. Unpack it first"],
  [/^BZh\d/, "packed with bzip2. Unpack it first"],
  [/^\xFD7zXZ/, "packed with xz. Unpack it first"],
  [/^\(\xB5\/\xFD/, "packed with zstd. Unpack it first"],
  [/^\{"format":\d+,"name":/, "one player's download of their data"],
];

/** The first bytes as Latin-1, and then all of the bytes again. */
async function peek(
  bytes: AsyncIterable<Uint8Array>,
): Promise<[string, AsyncIterable<Uint8Array>]> {
  const chunks = bytes[Symbol.asyncIterator]();
  const taken: Uint8Array[] = [];
  let head = "";
  while (head.length < HEAD_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    taken.push(next.value);
    head += String.fromCharCode(...next.value.subarray(0, HEAD_BYTES));
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    try {
      yield* taken;
      for (let next = await chunks.next(); !next.done; next = await chunks.next()) yield next.value;
    } finally {
      await chunks.return?.();
    }
  }
  return [head, all()];
}

async function* gunzip(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    const packed = ReadableStream.from(bytes) as ReadableStream<Uint8Array<ArrayBuffer>>;
    yield* packed.pipeThrough(new DecompressionStream("gzip"));
  } catch (error) {
    throw error instanceof TypeError ? new SetupError("This gzip file is cut or damaged.") : error;
  }
}

/** A backup starts with ASCII, so in UTF-16 with no byte order mark one of two bytes is 0. */
function encodingOf(head: string): string {
  if (head.startsWith("\xFF\xFE") || head[1] === "\0") return "utf-16le";
  return head.startsWith("\xFE\xFF") || head[0] === "\0" ? "utf-16be" : "utf-8";
}

/** Lines as they were written, without any blank ones that a copy added. */
export async function* linesOf(raw: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let [head, bytes] = await peek(raw);
  if (head.startsWith("\x1F\x8B")) [head, bytes] = await peek(gunzip(bytes));
  const kind = OTHER_KINDS.find(([start]) => start.test(head))?.[1];
  if (kind) throw new SetupError(`This file is not a Gloam backup: it is ${kind}.`);

  const decoder = new TextDecoder(encodingOf(head));
  let rest = "";
  for await (const chunk of bytes) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
    rest = lines.pop()!;
    yield* lines.map((line) => line.trim()).filter((line) => line !== "");
    if (rest.length > MAX_LINE) break;
  }
  if (rest.trim() !== "") yield rest.trim();
}

/** Unlike a stream into a file, which can swallow the error of a full disk, this throws it. */
export async function writeAll(
  file: Deno.FsFile,
  chunks: AsyncIterable<Uint8Array>,
): Promise<void> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length;) at += file.writeSync(chunk.subarray(at));
  }
}

/** Reads an open file from its start, each time. */
export function sourceOf(file: Deno.FsFile): Source {
  return async function* () {
    await file.seek(0, Deno.SeekMode.Start);
    while (true) {
      const chunk = new Uint8Array(65_536);
      const size = await file.read(chunk);
      if (size === null) return;
      yield chunk.subarray(0, size);
    }
  };
}

/** A pipe can be read only once, so it is copied to a file that has no name and leaves no trace. */
async function spool(pipe: AsyncIterable<Uint8Array>): Promise<Deno.FsFile> {
  const path = await Deno.makeTempFile({ prefix: "gloam-" });
  const file = await Deno.open(path, { read: true, write: true });
  await Deno.remove(path);
  await writeAll(file, pipe);
  return file;
}

/** Opens a backup by its path, or standard input for `-`. */
export async function openBackup(path: string): Promise<Deno.FsFile> {
  if (path === "-" || path === "/dev/stdin") return spool(Deno.stdin.readable);
  const file = await Deno.open(path);
  const { isFile, isDirectory } = await file.stat();
  if (isDirectory) throw new SetupError(`${path} is a folder, not a backup.`);
  return isFile ? file : spool(file.readable);
}
