/** boardgame.io on Node, its own platform, serving Gloam's engine on its file store. */
import { createRequire } from "node:module";
import process from "node:process";

const require = createRequire(import.meta.url);
const { FlatFile, Server } = require("boardgame.io/server");
const { original } = require("immer");
const [engine, dir] = process.argv.slice(2);
const { playBatch, readMoves, rules, startRun, viewOf } = await import(engine);

const dungeon = {
  name: "dungeon",
  disableUndo: true,
  setup: (_context, { seed }) => startRun(rules, { seed }),
  playerView: ({ G }) => viewOf(rules, G, true),
  moves: {
    play: {
      client: false,
      move({ G }, text) {
        // It hands a move an immer draft. The engine copies what it changes, so give it plain data.
        const run = original(G);
        return playBatch(rules, run, readMoves(rules, [text]).moves).steps.at(-1);
      },
    },
  },
};

const server = Server({ games: [dungeon], db: new FlatFile({ dir }), origins: false });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`The peer is at http://127.0.0.1:${appServer.address().port}/ (boardgame.io)`);
