/** Ranked results on demand. Each takes a second of the site's time. */
import { glyphAt } from "../../engine/dungeon/rules/cells.ts";
import { exitsOf } from "../../engine/wumpus/rules/cave.ts";
import { moveAt, robMoves, tilesInReach } from "./games/robber.ts";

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

/** Wins a vault with no slip, in exactly this long from its first move to its last. */
export async function rob(client, id, ms) {
  await client.move(id, robMoves((await client.look(id)).view)[0]);
  client.site.now += ms;
  await client.playOut(id);
  return id;
}

/** Loses a vault by walking into its monsters, which it knows by peeking, a second apart. */
export async function blunder(client, id) {
  const { site } = client;
  for (let run; !(run = await client.look(id)).outcome; site.now += 1000) {
    const { board } = (await site.record(id)).run.state;
    const [monster] = tilesInReach(run.view, () => true).filter((cell) =>
      glyphAt(board, cell) === "E"
    );
    await client.move(id, monster === undefined ? robMoves(run.view)[0] : moveAt("go", monster));
  }
  return id;
}
