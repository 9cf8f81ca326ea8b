/** A browser's tab, which makes the requests that a page with scripts would. */
import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { hastyMove, isVault } from "../../tests/support/games/robber.ts";
import { goodMoves, hasPuzzles, puzzleMove } from "../../tests/support/games/runs.ts";

export const HTMX = { "hx-request": "true" };

/** Everyone has the same deal, so the best move in a position is worked out only once. */
const BEST_MOVES = new Map();

/** A good move, with now and then a slip in a vault or a miss in a puzzle. */
function chooseMove(run, rng) {
  if (run.mode === "lesson-flag") return "flag 2 2";
  if (isVault(run)) return hastyMove(run.view, rng, 40);
  if (hasPuzzles(run)) return puzzleMove(run, run.view, rng.int(1, 8) > 1);
  const position = JSON.stringify(run.view);
  if (!BEST_MOVES.has(position)) BEST_MOVES.set(position, goodMoves(run, run.view, rng)[0]);
  return BEST_MOVES.get(position);
}

export class Tab {
  /** The path of the page that it shows, and that page's latest HTML. */
  path = "";
  text = "";
  #stream;
  #rng;

  /** `files` are the static files that its browser has cached. */
  constructor(person, files = new Set()) {
    Object.assign(this, { person, files });
  }

  get id() {
    return this.path.split("/")[2];
  }

  attribute(name) {
    return new RegExp(` ${name}="([^"]+)"`).exec(this.text)?.[1].replaceAll("&amp;", "&");
  }

  async open(path) {
    await this.close();
    const reply = await this.person.get(path);
    if (reply.status === 303) return this.open(reply.headers.get("location"));
    assert.equal(reply.status, 200, path);
    [this.path, this.text, this.#rng] = [path, reply.text, chanceOf("cost")(path)];
    await this.#fetchFilesIn(reply.text);
    await this.#follow();
  }

  /** Sends a form, and opens the page that it leads to. */
  async submit(path, fields, headers) {
    const reply = await this.person.post(path, fields, headers);
    await this.open(reply.headers.get("hx-redirect") ?? reply.headers.get("location"));
  }

  /** Makes one move in the run that it shows, in a request of its own. It returns whether the run goes on. */
  async move() {
    const { person, id } = this;
    const run = await person.look(id);
    const move = chooseMove(run, this.#rng);
    await person.move(id, move, run.turn, { patch: 1 });
    const { turn, outcome } = await person.look(id);
    assert.ok(turn > run.turn, `"${move}" was refused in ${run.mode}.`);
    if (!outcome) return true;
    this.text = (await person.get(`/runs/${id}/afterword`, HTMX)).text;
    await this.#follow();
    return false;
  }

  async close() {
    await this.#stream?.cancel();
    this.#stream = undefined;
  }

  async #fetchFilesIn(text) {
    for (const url of text.match(/\/assets\/[\w/.-]+/g) ?? []) {
      if (this.files.has(url)) continue;
      this.files.add(url);
      const file = await this.person.get(url);
      if (url.endsWith(".css")) await this.#fetchFilesIn(file.text);
    }
  }

  /** Opens the stream that the page names, if it names one, and reads it until the next page. */
  async #follow() {
    await this.close();
    const url = this.attribute("data-events") ?? this.attribute("data-stream");
    if (!url) return;
    const { site, cookie = "" } = this.person;
    const reply = await site.fetch(`${url}${url.includes("?") ? "&" : "?"}wake`, {
      headers: { cookie },
    });
    assert.equal(reply.status, 200, url);
    const stream = this.#stream = reply.body.getReader();
    await stream.read();
    (async () => {
      while (!(await stream.read()).done);
    })();
  }
}
