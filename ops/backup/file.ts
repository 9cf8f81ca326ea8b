/**
 * Opening a backup's file, or standard input, and reading it as lines of text. It may be gzipped,
 * or in UTF-16.
 */
import { bytesToHex } from "@noble/hashes/utils.js";
import { SetupError } from "../../setup/errors.ts";

/** Reads a backup from its start. A restore calls this twice: to check it, and then to load it. */
export type Source = () => AsyncIterable<Uint8Array>;

/**
 * A limit on memory if the file is not a backup. Real lines are far shorter: KV values are 64 KiB
 * at most.
 */
export const MAX_LINE = 256 * 1024;

type Bytes = AsyncIterable<Uint8Array>;

/** Returns a stream's first two bytes in hexadecimal, and the whole stream, still unread. */
async function peek(bytes: Bytes): Promise<[string, Bytes]> {
  const [probe, all] = ReadableStream.from(bytes).tee();
  const reader = probe.getReader();
  const { value: first = new Uint8Array() } = await reader.read();
  reader.cancel().catch(() => {});
  return [bytesToHex(first.subarray(0, 2)), all];
}

async function* gunzip(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    const packed = ReadableStream.from(bytes) as ReadableStream<Uint8Array<ArrayBuffer>>;
    yield* packed.pipeThrough(new DecompressionStream("gzip"));
  } catch (error) {
    throw error instanceof TypeError ? new SetupError("This gzip file is cut or damaged.") : error;
  }
}

const GZIP_MARK = "1f8b";

/** The byte order marks that Windows puts at the start of a UTF-16 file. */
const ENCODINGS: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

/**
 * The lines of a backup, without any blank ones that a copy has added. It stops at a line longer
 * than `MAX_LINE`.
 */
export async function* linesOf(raw: Bytes): AsyncGenerator<string> {
  let [mark, bytes] = await peek(raw);
  if (mark === GZIP_MARK) [mark, bytes] = await peek(gunzip(bytes));
  const decoder = new TextDecoder(ENCODINGS[mark]);
  let rest = "";
  for await (const chunk of bytes) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
    rest = lines.pop()!;
    yield* lines.map((line) => line.trim()).filter((line) => line !== "");
    if (rest.length > MAX_LINE) break;
  }
  if (rest.trim() !== "") yield rest.trim();
}

/**
 * Writes every chunk to a file. A piped stream can swallow the error of a full disk, but this
 * throws it.
 */
export async function writeAll(
  file: Deno.FsFile,
  chunks: AsyncIterable<Uint8Array>,
): Promise<void> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length;) at += file.writeSync(chunk.subarray(at));
  }
}

/** Returns a `Source` that rewinds the open file each time that it is called. */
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

/**
 * Copies a pipe, which can be read only once, to a temporary file that disappears when it is
 * closed.
 */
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
