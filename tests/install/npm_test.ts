/** These install from the npm registry, as a user would. */
import assert from "node:assert/strict";
import { ROOT, spawnServer, succeed, tempFolder } from "../support/process.ts";

async function assertInstalls(folder, specifier, settings) {
  const cwd = `${folder}/empty`;
  Deno.mkdirSync(cwd);
  await succeed("npm", ["install", "--prefix", cwd, "--prefer-offline", specifier], { cwd });
  const { denoDir } = JSON.parse(await succeed(Deno.execPath(), ["info", "--json"]));
  const env = {
    GLOAM_KV: "data/db",
    XDG_CACHE_HOME: `${folder}/cache`,
    DENO_DIR: denoDir,
    ...settings,
  };
  const command = `${cwd}/node_modules/.bin/gloam`;

  await using server = await spawnServer(env, { command, args: [], cwd });
  const bot = server.bot();
  assert.equal((await bot.playOut(await bot.start("amulet"))).outcome.won, true);
  assert.match((await server.person().get("/assets/0/htmx.js")).text, /^var htmx=/);
  assert.match(await succeed(command, ["verify"], { cwd, env }), /replayed: 1\..*Faults: 0/);
  await succeed(command, ["backup", "saved"], { cwd, env });
  assert.ok(Deno.statSync(`${cwd}/saved`).size > 0);
  assert.deepEqual(await server.stop("SIGTERM"), { code: 0, err: "" });
}

Deno.test("the tarball from npm pack installs a gloam command that serves and operates", async () => {
  using folder = tempFolder();
  const name = await succeed("npm", ["pack", "--silent", "--pack-destination", folder.path]);
  await assertInstalls(folder.path, `${folder.path}/${name}`);
});

Deno.test("so does a git URL, for a service's user who has no home, and so no cache", async () => {
  using folder = tempFolder();
  const git = (...args) =>
    succeed("git", ["--git-dir", `${folder.path}/repo.git`, "--work-tree", ROOT, ...args]);
  await succeed("git", ["init", "--bare", `${folder.path}/repo.git`]);
  await git("add", "--all");
  await git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--message",
    "The working tree",
  );
  // Not even root can make a folder where a file is.
  Deno.writeTextFileSync(`${folder.path}/.cache`, "");
  const homeless = {
    HOME: folder.path,
    XDG_CACHE_HOME: "",
    DENO_DIR: "",
    TMPDIR: folder.path,
  };
  await assertInstalls(folder.path, `git+file://${folder.path}/repo.git`, homeless);
});
