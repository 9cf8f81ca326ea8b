import assert from "node:assert/strict";
import { serveKvConnect } from "../support/kv_connect.ts";
import { ROOT, run, spawnServer, tempFolder } from "../support/process.ts";

const BACKUP = `${ROOT}/tests/fixtures/format_1/backup.jsonl`;
const { made } = JSON.parse(Deno.readTextFileSync(`${ROOT}/tests/fixtures/format_1/expected.json`));

function task(env, ...args) {
  return run(Deno.execPath(), ["task", "--quiet", ...args], { env });
}

async function operate(env, folder) {
  const said = async (...args) => {
    const { code, out, err } = await task(env, ...args);
    assert.equal(code, 0, err);
    return out.trim();
  };
  await said("restore", BACKUP);
  await using server = await spawnServer(env);
  const scores = async () =>
    (await server.bot().get("/api/scores/dungeon")).json.entries.map(({ run }) => run);
  assert.match(await said("verify"), /^Ranked runs replayed: 14\. .* Faults: 0\.$/);
  await said("backup", `${folder}/my backup`);
  assert.equal(Deno.readTextFileSync(`${folder}/my backup`), Deno.readTextFileSync(BACKUP));

  await said("remove", "score", `${server.url}/runs/${made.runs[6]}/replay?turn=3`);
  await said("remove", "player", made.runs[9]);
  assert.deepEqual(await scores(), [made.runs[5]]);
  assert.equal(await said("prune", "--days", "36500"), "Deleted 0 runs.");
  assert.match(await said("prune", "--days=0", "--dry-run"), /^Would delete \d runs\.$/);
}

Deno.test("the operator's commands work on a file while it is served", async () => {
  using folder = tempFolder();
  await operate({ GLOAM_KV: `${folder.path}/db` }, folder.path);
});

Deno.test("the operator's commands work on a database behind KV Connect while it is served", async () => {
  using folder = tempFolder();
  await using hosted = serveKvConnect("token");
  await operate(hosted.env, folder.path);
  const wireVersions = [...hosted.entries.values()].map(({ value }) => value[1]);
  assert.equal(Math.max(...wireVersions), 15, "Deno 2.5 can read what they wrote");

  await using server = await spawnServer(hosted.env);
  await server.bot().start("amulet");
  assert.match((await task(hosted.env, "verify")).out, /Faults: 0/, "they can read what it wrote");
});

Deno.test("a command that cannot be met names the cause, and writes nothing", async () => {
  using folder = tempFolder();
  const cut = `${folder.path}/cut`;
  Deno.writeFileSync(cut, Deno.readFileSync(BACKUP).subarray(0, -30));
  for (
    const [args, cause] of [
      [["restore", cut], /^The backup is cut or damaged at line \d+/],
      [["restore", `${cut}-missing`], /^restore failed: .*cut-missing/],
      [["verify"], /^There is no database at/],
      [["backup"], /^Cannot read the command "backup"/],
      [["prune", "--days", "soon"], /^--days must be a whole number/],
      [["remove", "player", "x", "--dry-run"], /^Only prune takes/],
      [["remove", "everything", "x"], /^remove takes score or player/],
    ]
  ) {
    const { code, err } = await task({ GLOAM_KV: `${folder.path}/db` }, ...args);
    assert.equal(code, 1);
    assert.match(err, cause);
  }
  assert.deepEqual([...Deno.readDirSync(folder.path)].map(({ name }) => name), ["cut"]);
});
