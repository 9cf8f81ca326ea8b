/** The first release, from this repository's history, to measure today's code beside. */
import { ROOT, spawnServer, succeed } from "../tests/support/process.ts";

const FIRST_RELEASE = "c715f32";

/** Unpacks it into a folder, and gives the function that starts it with some settings. */
export async function unpackRelease(folder) {
  const cwd = `${folder}/release`;
  Deno.mkdirSync(cwd);
  await succeed("git", ["archive", "--output", `${cwd}.tar`, FIRST_RELEASE], { cwd: ROOT });
  await succeed("tar", ["-xf", `${cwd}.tar`], { cwd });
  return (env) => spawnServer(env, { cwd });
}
