/** The manual's commands, run as they are printed. These fetch Deno from the npm registry. */
import assert from "node:assert/strict";
import { blockIn } from "../support/operator.ts";
import { ROOT, spawnServer, succeed, tempFolder } from "../support/process.ts";

const NEVER_ASK = { npm_config_yes: "false", npm_config_prefer_offline: "true" };
const pinned = JSON.parse(Deno.readTextFileSync(`${ROOT}/package.json`)).optionalDependencies.deno;
const commandsIn = (page, text) => blockIn(page, text).map((line) => line.replace(/ +#.*/, ""));

Deno.test("the README's first command serves a game, with no terminal and no prompt", async () => {
  const [start, test] = commandsIn("README.md", "task start");
  assert.ok(start.startsWith(`npx -y deno@${pinned} `));
  // npx passes no signal on, so the server gets a process group to be stopped by.
  const options = { command: "setsid", args: start.split(" ") };
  await using server = await spawnServer({ ...NEVER_ASK, GLOAM_KV: ":memory:" }, options);
  try {
    const bot = server.bot();
    assert.equal((await bot.playOut(await bot.start("amulet"))).outcome.won, true);
  } finally {
    await succeed("kill", ["-INT", "--", `-${server.pid}`]);
  }

  const script = Deno.readTextFileSync(`${ROOT}/.ci/run`).split("\n");
  assert.equal(script.find((line) => /^[^#]*\bnp[mx]\b/.test(line)), test);
});

Deno.test("each argument of the four commands for Deno Deploy arrives once", async () => {
  using folder = tempFolder();
  Deno.writeTextFileSync(`${folder.path}/print.js`, "console.log(Deno.args.join(' '));");
  const env = { ...NEVER_ASK, DENO_DEPLOY_CLI_SPECIFIER: `file://${folder.path}/print.js` };
  const arrived = [];
  for (const command of commandsIn("docs/deploy.md", "deploy:create")) {
    arrived.push(await succeed("sh", ["-c", command], { env }));
  }
  assert.deepEqual(arrived, [
    "create --source local --runtime-mode dynamic --entrypoint main.ts " +
    "--do-not-use-detected-build-config --region us --org ORG --app APP",
    "database provision gloam --kind denokv --org ORG",
    "database assign gloam --org ORG --app APP",
    "--prod --org ORG --app APP",
  ]);
});
