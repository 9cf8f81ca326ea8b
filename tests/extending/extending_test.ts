/** A new purpose, and a new kind of record, each take one file and one entry in a list. This adds both to a copy of the source. */
import { cpSync } from "node:fs";
import assert from "node:assert/strict";
import { ROOT, spawnServer, succeed, tempFolder } from "../support/process.ts";
import { allEntries } from "../support/site.ts";

/** Adds a file beside a list's own, and its export to the front of that list. */
function addToList(root, folder, file, name) {
  Deno.copyFileSync(new URL(`${file}.txt`, import.meta.url), `${root}/${folder}/${file}`);
  const list = `${root}/${folder}/mod.ts`;
  const text = Deno.readTextFileSync(list).replace("[] = [\n", `$&  ${name},\n`);
  Deno.writeTextFileSync(list, `import { ${name} } from "./${file}";\n${text}`);
}

Deno.test("a new purpose has its own secrecy and reward, and a new record follows its player everywhere", async () => {
  using folder = tempFolder();
  const cwd = folder.path;
  for (const name of JSON.parse(Deno.readTextFileSync(`${ROOT}package.json`)).files) {
    cpSync(ROOT + name, `${cwd}/${name}`, { recursive: true });
  }
  addToList(cwd, "store/records", "badge.ts", "BADGE");
  addToList(cwd, "app/purposes", "private.ts", "PRIVATE");
  const [first, second] = ["first", "second"].map((name) => ({ GLOAM_KV: `${cwd}/${name}` }));
  const gloam = (env, ...args) =>
    succeed(Deno.execPath(), ["run", "-A", "cli.ts", ...args], { env, cwd });

  await using server = await spawnServer(first, { cwd });
  const [ada, bo] = [server.person(), server.person()];
  const id = await ada.start("dungeon", "classic", { private: 1 });
  await ada.move(id, "ws", 0);
  for (const path of [`/runs/${id}`, `/runs/${id}/events`, `/api/runs/${id}`]) {
    const { status, text } = await bo.get(path);
    assert.deepEqual([status, text.includes("private until it ends")], [403, true], path);
  }
  assert.ok(!(await bo.get("/watch")).text.includes(id));
  assert.match(
    (await ada.post("/runs", { game: "dungeon", private: 1, seed: "x" })).text,
    /A private run takes no seed/,
  );
  assert.match((await bo.get("/api/openapi.json")).text, /"private"/);

  await ada.move(id, "quit", 2);
  assert.equal((await bo.get(`/runs/${id}`)).status, 200);
  await bo.move(await bo.start("dungeon", "classic", { private: 1 }), "quit", 0);
  const badges = [{ key: [id], value: { turns: 3 } }];
  assert.deepEqual((await ada.get("/me/data")).json.badges, badges);

  await gloam(first, "backup", "saved");
  await gloam(second, "restore", "saved");
  await using restored = await spawnServer(second, { cwd });
  ada.site = restored;
  assert.deepEqual((await ada.get("/me/data")).json.badges, badges);

  await ada.post("/me/delete", { confirm: "delete" });
  using kv = await Deno.openKv(second.GLOAM_KV);
  const left = (await allEntries(kv)).filter(([[kind]]) => kind === "badges");
  assert.deepEqual(left.map(([, { turns }]) => turns), [1]);
});
