/** Long runs, made quickly. */

/** Paces up and down the opening until the run has at least this many turns. */
export async function pace(client, id, turns) {
  for (let { turn } = await client.look(id); turn < turns;) {
    const pairs = Math.min(32, Math.ceil((turns - turn) / 2));
    await client.move(id, "ws".repeat(pairs), turn);
    turn += 2 * pairs;
  }
}
