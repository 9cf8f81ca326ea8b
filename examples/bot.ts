/** Plays one dungeon run through the JSON API: `deno task bot [URL] [MODE]`. */
import type { DungeonView } from "../engine/dungeon/view.ts";
import type { Outcome } from "../engine/game.ts";
import { chooseMoves } from "./strategy.ts";

interface Run {
  readonly id: string;
  readonly turn: number;
  readonly view: DungeonView;
  readonly outcome: Outcome | null;
  readonly token?: string;
}

const ATTEMPTS = 10;
const [site = "http://127.0.0.1:8000", mode = "classic"] = Deno.args;

/** A lost reply or a 503 is safe to send again, and a 409 brings the run as it really is. */
async function post(path: string, body: object, token?: string): Promise<Run> {
  const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const response = await fetch(new URL(path, site), {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    })
      .catch(() => undefined);
    if (response?.ok || response?.status === 409) return response.json();
    if (response && response.status !== 503) throw new Error((await response.json()).error);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  throw new Error(`${site} does not answer.`);
}

let run = await post("/api/runs", { game: "dungeon", mode, name: "Example bot" });
const { id, token } = run;
console.log(`Playing ${new URL(`/runs/${id}`, site)}`);
while (!run.outcome) {
  run = await post(
    `/api/runs/${id}/moves`,
    { turn: run.turn, moves: chooseMoves(run.view) },
    token,
  );
}
console.log(`${run.outcome.cause} Score ${run.outcome.score}.`);
