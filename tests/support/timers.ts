/** Control of real time, for tests of deadlines. A slow machine must not be what makes one pass. */

/** Timers this long are deadlines. Shorter ones are pauses, and run as usual. */
const LEAST_DEADLINE_MS = 100;

/** The longest delay that a timer takes. */
const NEVER_MS = 2 ** 31 - 1;

/** No deadline that is set from here on passes until `expire` is called. Use with `using`. */
export function holdDeadlines() {
  const { setTimeout: start, clearTimeout: stop } = globalThis;
  const held = new Map();
  globalThis.setTimeout = (action, ms, ...args) => {
    if (!(ms >= LEAST_DEADLINE_MS)) return start(action, ms, ...args);
    const timer = start(() => {}, NEVER_MS);
    held.set(timer, () => action(...args));
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    held.delete(timer);
    stop(timer);
  };
  return {
    expire() {
      for (const [timer, action] of [...held]) {
        clearTimeout(timer);
        action();
      }
    },
    [Symbol.dispose]() {
      for (const timer of held.keys()) stop(timer);
      Object.assign(globalThis, { setTimeout: start, clearTimeout: stop });
    },
  };
}

/** Stops `performance.now`. Use with `using`. */
export function stopClock() {
  const now = performance.now();
  performance.now = () => now;
  return { [Symbol.dispose]: () => void delete performance.now };
}
