/** Runs a server's timers on its site's clock, so that its streams poll and pause as they really would. */

/**
 * A request may be waiting on a short timer, or on the scheduler's rest, so those run as usual. A
 * rest is as long as the work before it, and so is no whole number of milliseconds.
 */
const isSimulated = (ms) => ms >= 500 && Number.isInteger(ms);

/** Use with `using`. */
export function simulateTime(site) {
  const { setTimeout, setInterval, clearTimeout, clearInterval } = globalThis;
  const timers = new Set();
  const starter = (repeats) => (action, ms, ...args) => {
    if (!isSimulated(ms)) {
      return (repeats ? setInterval : setTimeout)(action, ms, ...args);
    }
    const timer = { at: site.now + ms, everyMs: repeats && ms, action: () => action(...args) };
    timers.add(timer);
    return timer;
  };
  const stop = (timer) => timers.delete(timer) || timer?.action || clearTimeout(timer);
  Object.assign(globalThis, {
    setTimeout: starter(false),
    setInterval: starter(true),
    clearTimeout: stop,
    clearInterval: stop,
  });
  return {
    /** Moves the clock on, and waits for the work of the timers that fall due. */
    async advance(ms) {
      site.now += ms;
      for (const timer of [...timers].filter(({ at }) => at <= site.now)) {
        if (timer.everyMs) timer.at += timer.everyMs;
        else timers.delete(timer);
        timer.action();
      }
      await site.settle();
    },
    [Symbol.dispose]() {
      Object.assign(globalThis, { setTimeout, setInterval, clearTimeout, clearInterval });
    },
  };
}
