/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/** Types for `keys.js`. They stand apart because that file is served as written. */

/** A move, a `?query` to fetch, or a function that gives one when its turn comes. */
type Job = string | (() => string | void);

/** An element as the script uses it: any of them may be a field. */
type Field = HTMLInputElement;

/** An event whose target is an element. */
type On<Event> = Event & { target: Field };

interface Events extends WindowEventMap {
  "htmx:before:process": CustomEvent;
  "htmx:after:request": CustomEvent<{ ctx: { text: string; response: { status: number } } }>;
}

type Listen = <Name extends keyof Events>(
  name: Name,
  handle: (event: On<Events[Name]>) => void,
) => void;

declare const htmx: {
  ajax(method: string, url: string, options: object): Promise<void>;
  swap(options: object): Promise<void>;
};
