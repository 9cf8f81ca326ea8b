/** boardgame.io serving Gloam's engine on its file store. It has its own `deno.json` and lock. */
import boardgame from "boardgame.io/dist/cjs/server.js";
import { original } from "immer";
import "node-persist";
import { gameOf } from "../../engine/games.ts";
import { readMoves } from "../../engine/moves.ts";
import { playBatch, startRun, viewOf } from "../../engine/run.ts";

const dungeon = {
  name: "dungeon",
  disableUndo: true,
  setup: (_context, { seed }) => startRun({ game: "dungeon", mode: "classic", version: 1, seed }),
  playerView: ({ G }) => viewOf(G, true),
  moves: {
    play: {
      client: false,
      move({ G }, text) {
        // It hands a move an immer draft. The engine copies what it changes, so give it plain data.
        const run = original(G);
        return playBatch(run, readMoves(gameOf(run), run.mode, [text]).moves).steps.at(-1);
      },
    },
  },
};

const db = new boardgame.FlatFile({ dir: Deno.env.get("PEER_FOLDER") });
const server = boardgame.Server({ games: [dungeon], db, origins: false });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`The peer is at http://127.0.0.1:${appServer.address().port}/ (boardgame.io)`);
