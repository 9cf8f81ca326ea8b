/** JSX to HTML. No view is asynchronous, so that is one plain call. */
import type { Child } from "hono/jsx";
import { jsx } from "hono/jsx/jsx-runtime";

export function htmlOf(view: Child): string {
  return String(view);
}

/**
 * At its first render Hono looks for `process`, to carry context across awaits. Touching that loads
 * Deno's whole Node layer, a quarter of a cold start, for something that no view here does. So the
 * first render is made with `process` out of sight, and Hono settles on its synchronous way.
 */
function renderOnceWithoutNode(): void {
  const real = Object.getOwnPropertyDescriptor(globalThis, "process");
  if (!real?.configurable) return;
  Object.defineProperty(globalThis, "process", { value: undefined, configurable: true });
  htmlOf(jsx("p", {}));
  Object.defineProperty(globalThis, "process", real);
}

renderOnceWithoutNode();
