/**
 * A worker that plays a move every 10 ms and reports how long each took. It has a thread of its own,
 * so that it times the server and not the benchmark's other clients.
 */
import { connectPlayer } from "./load.ts";

onmessage = async ({ data: { url, id, cookie, seconds } }) => {
  const player = await connectPlayer({ url }, id, cookie);
  const waits = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    const start = performance.now();
    await player.move(waits.length, "ws"[waits.length % 2]);
    waits.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  player.close();
  postMessage(waits);
};
