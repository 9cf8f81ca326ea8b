/** Ranked results on demand. Each takes a second of the site's time. */
import { exitsOf } from "../../engine/wumpus/cave.ts";

/** A ranked dungeon run that ends with this score, before any doubling. It does not replay. */
export async function finish(client, mode, score) {
  const { site } = client;
  const id = await client.start("dungeon", mode);
  await site.rig(id, ({ state }) => ({ state: { ...state, score } }));
  site.now += 1000;
  await client.move(id, "quit");
  return id;
}

/** A ranked classic hunt, won by peeking at the Wumpus, or given up. */
export async function hunt(client, result) {
  const { site } = client;
  const id = await client.start("wumpus");
  const { hunter, wumpus } = (await site.record(id)).run.state;
  const paths = new Map([[hunter, []]]);
  for (const [room, path] of paths) {
    for (const exit of exitsOf(room)) if (!paths.has(exit)) paths.set(exit, [...path, exit]);
  }
  site.now += 1000;
  await client.move(id, result === "win" ? `shoot ${paths.get(wumpus).join(" ")}` : "quit");
  return id;
}
