/** Reads server-sent events. */

export function eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let buffer = "";
  return {
    /** The next event, comments aside, or nothing once the stream has ended. */
    async next() {
      while (true) {
        const end = buffer.indexOf("\n\n");
        if (end < 0) {
          const { value, done } = await reader.read();
          if (done) return undefined;
          buffer += value;
          continue;
        }
        const lines = buffer.slice(0, end).split("\n");
        buffer = buffer.slice(end + 2);
        const field = (name) =>
          lines.filter((line) => line.startsWith(`${name}: `)).map((line) =>
            line.slice(name.length + 2)
          ).join("\n");
        if (lines[0] !== ":") {
          return { event: field("event"), turn: Number(field("id")), data: field("data") };
        }
      }
    },

    /** The first frame at this turn or later. */
    async reach(turn) {
      for (let frame; (frame = await this.next());) if (frame.turn >= turn) return frame;
      throw new Error(`The stream ended before turn ${turn}.`);
    },

    close: () => reader.cancel(),
  };
}

/** How long any wait lasts before its test fails. It only ends a hang, and measures nothing. */
export const PATIENCE_MS = 60_000;

/** Waits for something that is about to become true. */
export async function eventually(holds, what = "the condition", patienceMs = PATIENCE_MS) {
  // The pauses grow, so that a long wait leaves the processor to what it waits for.
  for (let waitedMs = 0, pauseMs = 10; !await holds(); waitedMs += pauseMs) {
    if (waitedMs > patienceMs) throw new Error(`Gave up waiting for ${what}.`);
    pauseMs = Math.min(10 + waitedMs / 10, 50);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
