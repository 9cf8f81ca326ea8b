/** Earlier releases, from this repository's history, to measure today's code beside. */
import { ROOT, spawnServer, succeed } from "../tests/support/process.ts";

export const FIRST_RELEASE = "c715f32";
export const SECOND_RELEASE = "7df2161";

/** Unpacks a release into a folder, and returns the function that starts it with some settings. */
export async function unpackRelease(folder, commit = FIRST_RELEASE) {
  const cwd = `${folder}/${commit}`;
  Deno.mkdirSync(cwd);
  await succeed("git", ["archive", "--output", `${cwd}.tar`, commit], { cwd: ROOT });
  await succeed("tar", ["-xf", `${cwd}.tar`], { cwd });
  return (env) => spawnServer(env, { cwd });
}
