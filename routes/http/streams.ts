/**
 * Server-sent events. A topic is a run or a race that browsers follow. All its subscribers share
 * one KV watch, and each variant of its HTML is drawn once for each change.
 */
import { MINUTE } from "../../engine/calendar.ts";
import type { Follow } from "../../store/kv/follow.ts";
import { Problem } from "../../app/problem.ts";

/** Something that changes, and how to draw it. */
export interface Topic<Value> {
  readonly id: string;
  readonly follow: Follow<Value>;
  /** A number that grows with each change. It is the event's id. */
  readonly versionOf: (value: Value) => number;
  /**
   * Subscribers share HTML only if this is the same. Set it where they are shown different things.
   */
  readonly variant?: string;
  /**
   * Returns the whole HTML, and not a patch, since a subscriber may have missed any number of
   * changes.
   */
  readonly draw: (value: Value) => string;
  /** Returns whether the value will never change again, in which case the stream ends. */
  readonly isFinal: (value: Value) => boolean;
  /** How many times `idleMs` it may stay unchanged before its streams end. The default is 1. */
  readonly patience?: number;
  /**
   * The messages that end a stream when the topic is deleted, and when it has not changed for
   * `idleMs`.
   */
  readonly endMessages: { readonly gone: string; readonly idle: string };
}

export interface StreamTimes {
  /** How often a topic is read, for the changes that `kv.watch` does not report. */
  readonly pollMs: number;
  /**
   * How often a quiet stream sends a comment, which reveals a dead connection and stops a host
   * closing a live one.
   */
  readonly heartbeatMs: number;
  /**
   * How long after a topic's last change its streams end. An open stream stops a host shutting down
   * an idle instance.
   */
  readonly idleMs: number;
}

export const STREAM_TIMES: StreamTimes = { pollMs: 750, heartbeatMs: 10_000, idleMs: 5 * MINUTE };

/** The most streams that one process keeps open: in all, and for one client. */
export const MAX_STREAMS = 1_000;
export const MAX_STREAMS_EACH = 400;

const encoder = new TextEncoder();
const HEARTBEAT = encoder.encode(":\n\n");

function eventOf(fields: string, data: string): Uint8Array {
  return encoder.encode(`${fields}\ndata: ${data.replaceAll("\n", "\ndata: ")}\n\n`);
}

/** `wake` is set while the subscriber's stream waits for something to send. */
interface Subscriber {
  readonly client: string;
  wake?: () => void;
}

/** A topic's HTML, and the encoded event that carries it. */
interface Frame {
  readonly html: string;
  readonly event: Uint8Array;
}

/**
 * One topic's subscribers, and its latest value. A slow subscriber skips events; none are queued.
 */
class Channel {
  readonly subscribers = new Set<Subscriber>();
  version = -1;
  /** The version for which the subscribers were last woken. */
  #announced = -1;
  #value: unknown;
  readonly #frames = new Map<string | undefined, Frame>();
  /** The last event to send. It is set when the channel closes. */
  lastEvent?: Uint8Array;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #idle?: ReturnType<typeof setTimeout>;
  /** When `#idle` fires, by `performance.now()`. */
  #idleAt = -Infinity;

  constructor(private readonly times: StreamTimes, private readonly onClose: () => void) {
    this.#heartbeat = setInterval(() => this.#wakeAll(), times.heartbeatMs);
  }

  publish<Value>(topic: Topic<Value>, value: Value | null): void {
    if (value === null) return this.close(topic.endMessages.gone);
    this.update(topic, value);
    if (this.#announced < this.version) this.#wakeAll();
  }

  /**
   * Takes a newer value, and wakes nobody. A new subscriber brings one, and if each of a crowd woke
   * all the others, everything would be drawn again for every arrival.
   */
  update<Value>(topic: Topic<Value>, value: Value): void {
    if (topic.versionOf(value) <= this.version) return;
    const isFirst = this.version < 0;
    this.version = topic.versionOf(value);
    this.#value = value;
    this.#frames.clear();
    if (topic.isFinal(value)) return this.close("");
    if (isFirst) this.#announced = this.version;
    else this.keepOpen(topic, 0);
  }

  /**
   * Notes that the topic was active `quietMs` ago. The channel closes `idleMs` after the latest
   * such time.
   */
  keepOpen<Value>(topic: Topic<Value>, quietMs: number): void {
    const delay = Math.max(0, this.times.idleMs * (topic.patience ?? 1) - Math.max(0, quietMs));
    if (this.lastEvent || performance.now() + delay <= this.#idleAt) return;
    this.#idleAt = performance.now() + delay;
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.close(topic.endMessages.idle), delay);
  }

  /**
   * Returns the latest value drawn in this variant. The cast is safe, as topics with one id have
   * one type of value.
   */
  frameOf<Value>({ variant, draw }: Topic<Value>): Frame {
    if (!this.#frames.has(variant)) {
      const html = draw(this.#value as Value);
      this.#frames.set(variant, { html, event: eventOf(`retry: 1000\nid: ${this.version}`, html) });
    }
    return this.#frames.get(variant)!;
  }

  /**
   * Ends the streams. With a `reason` it sends the event `end`, so browsers stop. Without one they
   * reconnect.
   */
  close(reason?: string): void {
    if (this.lastEvent) return;
    this.lastEvent = reason === undefined ? HEARTBEAT : eventOf("event: end", reason);
    clearInterval(this.#heartbeat);
    clearTimeout(this.#idle);
    this.onClose();
    this.#wakeAll();
  }

  #wakeAll(): void {
    this.#announced = this.version;
    for (const subscriber of this.subscribers) subscriber.wake?.();
  }
}

export class Streams {
  readonly #channels = new Map<string, Channel>();

  constructor(private readonly times: StreamTimes = STREAM_TIMES) {}

  /** How many topics have subscribers. */
  get size(): number {
    return this.#channels.size;
  }

  isFollowing(topicId: string): boolean {
    return this.#channels.has(topicId);
  }

  /**
   * Returns a stream that sends `current` and then each change. It subscribes only when it is first
   * read.
   *
   * `quietMs` is how long ago the topic last changed. The idle timer counts from then, and not from
   * the connection, since a host may cut a quiet stream and the browser then connects again.
   */
  subscribe<Value>(
    topic: Topic<Value>,
    current: Value,
    client: string,
    quietMs: number,
  ): ReadableStream<Uint8Array> {
    const refusal = this.#refusalFor(client);
    if (refusal) throw refusal;
    const subscriber: Subscriber = { client };
    let channel: Channel | undefined;
    let sent = -1;
    let shown: string | undefined;
    return new ReadableStream({
      pull: async (controller) => {
        // Check the limit again, since other streams may have opened before this one was first
        // read.
        const late = !channel && this.#refusalFor(client);
        if (late) {
          controller.enqueue(eventOf("event: end", late.message));
          return controller.close();
        }
        channel ??= this.#join(topic, current, subscriber, quietMs);
        if (sent === channel.version && !channel.lastEvent) {
          await new Promise<void>((wake) => subscriber.wake = wake);
        }
        if (!channel.subscribers.has(subscriber)) return;
        const { html, event } = channel.frameOf(topic);
        controller.enqueue(html === shown ? HEARTBEAT : event);
        [sent, shown] = [channel.version, html];
        if (!channel.lastEvent) return;
        controller.enqueue(channel.lastEvent);
        controller.close();
      },
      cancel() {
        channel?.subscribers.delete(subscriber);
        if (channel?.subscribers.size === 0) channel.close();
      },
    }, { highWaterMark: 0 });
  }

  /** Ends every stream, as the server stops. */
  close(): void {
    for (const channel of this.#channels.values()) channel.close();
  }

  #refusalFor(client: string): Problem | undefined {
    const all = [...this.#channels.values()].flatMap(({ subscribers }) => [...subscribers]);
    if (all.filter((subscriber) => subscriber.client === client).length >= MAX_STREAMS_EACH) {
      const text =
        `This address has ${MAX_STREAMS_EACH} streams open, which is the most. Close some.`;
      return new Problem("too many", text, 30);
    }
    const text = `${MAX_STREAMS} people are watching, which is the most. Try again soon.`;
    return all.length >= MAX_STREAMS ? new Problem("unavailable", text, 30) : undefined;
  }

  #join<Value>(
    topic: Topic<Value>,
    current: Value,
    subscriber: Subscriber,
    quietMs: number,
  ): Channel {
    const channel = this.#channels.get(topic.id) ?? this.#open(topic);
    channel.subscribers.add(subscriber);
    channel.update(topic, current);
    channel.keepOpen(topic, quietMs);
    return channel;
  }

  #open<Value>(topic: Topic<Value>): Channel {
    const stop = topic.follow(this.times.pollMs, (value) => channel.publish(topic, value));
    const channel = new Channel(this.times, () => {
      stop();
      this.#channels.delete(topic.id);
    });
    this.#channels.set(topic.id, channel);
    return channel;
  }
}
