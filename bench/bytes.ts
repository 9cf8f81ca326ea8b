/** What is sent and stored, and what KV bills for it. */
import { measurePages, measurePlay } from "../tests/support/traffic.ts";
import { percentile, report } from "./report.ts";

const MODES = [
  ["amulet", "classic"],
  ["amulet", "descent"],
  ["amulet", "delve"],
  ["wumpus", "fair"],
  ["wumpus", "classic"],
  ["wumpus", "shuffled"],
  ["wumpus", "lettered"],
  ["dungeon", "easy-vault"],
  ["dungeon", "vault"],
  ["dungeon", "hard-vault"],
  ["dungeon", "fair"],
  ["dungeon", "doom"],
  ["dungeon", "classic"],
];

const WITH_FRAMES = ["descent", "delve"];

export async function bytes() {
  let moves;
  for (const [game, mode] of MODES) {
    moves = await measurePlay(game, mode, 10_000);
    report(
      `a whole reply at p99: ${game} ${mode}`,
      percentile(moves.map(({ reply }) => reply), 0.99),
      "B",
      { atMost: WITH_FRAMES.includes(mode) ? 2400 : 1200 },
    );
    const written = moves.filter(({ endsStage }) => !endsStage).map(({ written }) => written);
    report("its commit at p98, where no stage ends", percentile(written, 0.98), "B", {
      atMost: 1024,
    });
  }
  moves = await measurePlay("dungeon", "classic", 10_000, { patch: 1 });
  report(
    "a patch in the classic dungeon, median",
    percentile(moves.map(({ reply }) => reply), 0.5),
    "B",
    { atMost: 400 },
  );
  const perThousand = (measure) =>
    Math.round(moves.reduce((sum, move) => sum + measure(move), 0) / moves.length * 1000);
  report(
    "1,000 classic dungeon moves: reply bodies",
    perThousand(({ reply }) => reply / 1000),
    "KB",
  );
  report(
    "1,000 classic dungeon moves: written to KV",
    perThousand(({ written }) => written / 1000),
    "KB",
  );
  report(
    "1,000 classic dungeon moves: kept for good",
    perThousand(({ kept }) => kept / 1000),
    "KB",
  );
  report(
    "1,000 classic dungeon moves: write units of 1 KiB",
    perThousand(({ written }) => Math.ceil(written / 1024)),
  );
  report("the same if every key is billed apart", perThousand(({ units }) => units));

  const { page, visit, script } = await measurePages();
  report("the largest game page with its CSS and pictures", page, "B", { atMost: 22_000 });
  report("a first visit: the menu, that page and its files", visit, "B", { atMost: 52_000 });
  report("our scripts", script, "B", { atMost: 15_000 });
}
