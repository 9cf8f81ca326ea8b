/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/**
 * Types for the scripts, kept apart because the scripts are served as written.
 *
 * How they fit together: keyboard.js, pointer.js and taps.js read input, controls.js and tiles.js turn it into
 * presses, queue.js sends those in order, and requests.js puts the replies on the page. Each of the
 * rest adds one feature to the pages that ask for it. `views/script_list.ts` lists them all.
 */

/** An element as the scripts use it: any of them may be a field. */
type Field = HTMLInputElement;

/** Something that the player did, waiting to be sent. */
interface Press {
  /** A move, or a `?query` to fetch. */
  action?: string;
  /** In place of `action`: finds it on the screen that is showing when its turn comes. */
  find?: () => string | undefined;
  /** Set on a typed command, which travels alone since it may be unreadable. */
  typed?: boolean;
}

interface Events extends WindowEventMap {
  "visibilitychange": Event;
  "htmx:before:process": CustomEvent;
  "htmx:after:swap": CustomEvent;
  "htmx:after:request": CustomEvent<
    { ctx: { text: string; response: { status: number; headers: Headers } } }
  >;
  /** The queue of presses has changed. */
  "gloam:queue": Event;
  /** A preview has been drawn and spoken. */
  "gloam:previewed": Event;
  /** A reply, or a frame that was sent ahead of it, has been put on the page. */
  "gloam:shown": Event;
}

type Listen = <Name extends keyof Events>(
  name: Name,
  handle: (event: Events[Name] & { target: Field }) => void,
  capture?: boolean,
) => void;

declare const htmx: {
  ajax(method: string, url: string, options: object): Promise<void>;
  swap(options: object): Promise<void>;
};
