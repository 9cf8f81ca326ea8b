/**
 * The two kinds of player in a live race on real servers. Each method is given the server to ask.
 * `askForBoard` gives the reply, with `run` set if it handed out a board.
 */

/** Somebody whose browser asks as the lobby's script does. */
export async function newPupil(first, name) {
  const person = first.person();
  await person.post("/me", { name });
  const { cookie } = person;
  const on = (server) => Object.assign(server.person(), { cookie });
  const join = (server, race) =>
    on(server).post(`/races/${race}/join`, {}, { "hx-request": "true" });
  return {
    cookie,
    join,
    async askForBoard(server, race) {
      const reply = await join(server, race);
      return { ...reply, run: /^\/runs\/(\w+)/.exec(reply.headers.get("hx-redirect"))?.[1] };
    },
    openRun: (server, run) => on(server).get(`/runs/${run}`),
  };
}

/** A program on the API. It gets its token with a practice run. */
export async function newProgram(first, name) {
  const bot = first.bot();
  await bot.start("amulet", "classic", { seed: "token", name });
  const on = (server) => Object.assign(server.bot(), { token: bot.token });
  return {
    join: (server, race) => on(server).request(`/api/races/${race}/join`, {}),
    async askForBoard(server, race) {
      const reply = await on(server).request("/api/runs", { race });
      return { ...reply, run: reply.json.id };
    },
  };
}

/** Makes a live race of the vault. `press` sends its host's `start` or `rematch` for a round. */
export async function hostRace(first) {
  const bot = first.bot();
  const race = await bot.makeRace("dungeon", "vault", { host: true });
  const press = (server, round, action) =>
    Object.assign(server.bot(), { token: bot.token }).request(`/api/races/${round}/${action}`, {});
  return { race, press };
}
