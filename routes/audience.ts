/** Server-sent events for watchers. All of one run's watchers share one KV watch and one render. */
import { MINUTE } from "../engine/calendar.ts";
import type { Database } from "../store/database.ts";
import { followRun } from "../store/follow.ts";
import type { RunRecord } from "../store/records.ts";
import { htmlOf } from "../views/render.ts";
import { RunFragment } from "../views/run.tsx";
import { Problem } from "./problem.ts";
import { sceneOf } from "./scene.ts";

export interface AudienceTimes {
  /** How often a watched run is read, for the moves that `kv.watch` does not report. */
  readonly pollMs: number;
  /** How often a quiet stream sends a comment, so that a dead connection shows itself. */
  readonly heartbeatMs: number;
  /** How long without a move before its streams close. An open stream keeps an instance alive. */
  readonly idleMs: number;
}

export const AUDIENCE_TIMES: AudienceTimes = {
  pollMs: 750,
  heartbeatMs: 20_000,
  idleMs: 5 * MINUTE,
};

/** The most streams that one process keeps open: in all, and for the people or bots at one address. */
export const MAX_STREAMS = 1_000;
export const MAX_STREAMS_EACH = 400;

const encoder = new TextEncoder();
const HEARTBEAT = encoder.encode(":\n\n");

function eventOf(fields: string, data: string): Uint8Array {
  return encoder.encode(`${fields}\ndata: ${data.replaceAll("\n", "\ndata: ")}\n\n`);
}

/** One watcher. `wake` is set while their stream waits for something to send. */
interface Seat {
  readonly visitor: string;
  wake?: () => void;
}

/** The watchers of one run, and the latest frame. A slow watcher skips frames; none are queued. */
class Room {
  readonly seats = new Set<Seat>();
  turn = -1;
  frame: Uint8Array = HEARTBEAT;
  /** Once closed: the last thing to send. */
  farewell?: Uint8Array;
  readonly #stopFollowing: () => void;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #idle?: ReturnType<typeof setTimeout>;

  constructor(
    db: Database,
    id: string,
    private readonly now: () => number,
    private readonly times: AudienceTimes,
    private readonly onClose: () => void,
  ) {
    this.#stopFollowing = followRun(db, id, times.pollMs, (record) => this.show(record));
    this.#heartbeat = setInterval(() => this.#wakeAll(), times.heartbeatMs);
  }

  show(record: RunRecord | null): void {
    if (!record) return this.close("This run has been deleted.");
    if (record.run.turn <= this.turn) return;
    this.turn = record.run.turn;
    const fragment = RunFragment({ scene: sceneOf(record, this.now()), viewer: "watcher" });
    this.frame = eventOf(`retry: 1000\nid: ${this.turn}`, htmlOf(fragment));
    if (record.run.outcome) return this.close("");
    clearTimeout(this.#idle);
    const paused = "No move for a while, so watching has paused. Reload to carry on.";
    this.#idle = setTimeout(() => this.close(paused), this.times.idleMs);
    this.#wakeAll();
  }

  /** With `reason`, tells browsers to stay away; without, they connect again by themselves. */
  close(reason?: string): void {
    if (this.farewell) return;
    this.farewell = reason === undefined ? HEARTBEAT : eventOf("event: end", reason);
    this.#stopFollowing();
    clearInterval(this.#heartbeat);
    clearTimeout(this.#idle);
    this.onClose();
    this.#wakeAll();
  }

  #wakeAll(): void {
    for (const seat of this.seats) seat.wake?.();
  }
}

export class Audience {
  readonly #rooms = new Map<string, Room>();

  constructor(
    private readonly db: Database,
    private readonly now: () => number,
    private readonly times: AudienceTimes = AUDIENCE_TIMES,
  ) {}

  /** How many runs are being watched. */
  get size(): number {
    return this.#rooms.size;
  }

  /** A stream of the run's fragment: now, and after each move. It holds nothing until it is read. */
  admit(record: RunRecord, visitor: string): ReadableStream<Uint8Array> {
    this.#refuseIfFull(visitor);
    const seat: Seat = { visitor };
    let room: Room | undefined;
    let shown = -1;
    return new ReadableStream({
      pull: async (controller) => {
        room ??= this.#enter(record, seat);
        if (shown === room.turn && !room.farewell) {
          await new Promise<void>((wake) => seat.wake = wake);
        }
        if (!room.seats.has(seat)) return;
        controller.enqueue(shown < room.turn ? room.frame : HEARTBEAT);
        shown = room.turn;
        if (!room.farewell) return;
        controller.enqueue(room.farewell);
        controller.close();
      },
      cancel() {
        room?.seats.delete(seat);
        if (room?.seats.size === 0) room.close();
      },
    }, { highWaterMark: 0 });
  }

  /** Ends every stream, as the server stops. */
  close(): void {
    for (const room of this.#rooms.values()) room.close();
  }

  #refuseIfFull(visitor: string): void {
    const seats = [...this.#rooms.values()].flatMap((room) => [...room.seats]);
    if (seats.filter((seat) => seat.visitor === visitor).length >= MAX_STREAMS_EACH) {
      throw new Problem(
        429,
        `This address already has ${MAX_STREAMS_EACH} streams open, which is the most. Close some.`,
        30,
      );
    }
    if (seats.length >= MAX_STREAMS) {
      throw new Problem(
        503,
        `${MAX_STREAMS} people are watching, which is the most. Try again soon.`,
        30,
      );
    }
  }

  #enter(record: RunRecord, seat: Seat): Room {
    const { id } = record;
    const room = this.#rooms.get(id) ??
      new Room(this.db, id, this.now, this.times, () => this.#rooms.delete(id));
    this.#rooms.set(id, room);
    room.seats.add(seat);
    room.show(record);
    return room;
  }
}
