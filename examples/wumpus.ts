/** Hunts the Wumpus through the JSON API: `deno run --allow-net wumpus.ts [URL] [RACE]`. */

interface View {
  readonly room: number;
  readonly rooms: readonly { room: number; exits: number[]; warnings: string[]; bats: boolean }[];
}

interface Run {
  readonly id: string;
  readonly turn: number;
  readonly view: View;
  readonly outcome: { readonly cause: string } | null;
  readonly token?: string;
}

const [site = "http://127.0.0.1:8000", race] = Deno.args;

async function post(path: string, body: object, token?: string): Promise<Run> {
  const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(new URL(path, site), {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

function pick<Item>(items: readonly Item[]): Item {
  return items[Math.floor(Math.random() * items.length)];
}

/** Walks to new rooms that nothing warns of. When none is left, it shoots at a stench or takes a risk. */
function chooseMove({ room, rooms }: View): string {
  const known = new Map(rooms.map((each) => [each.room, each]));
  const paths = new Map<number, number[]>([[room, []]]);
  for (const [from, path] of paths) {
    for (const exit of known.get(from)?.exits ?? []) {
      if (!paths.has(exit) && !known.get(exit)?.bats) paths.set(exit, [...path, exit]);
    }
  }
  const unseen = [...paths.keys()].filter((other) => !known.has(other));
  const warningsBeside = (other: number): string[][] =>
    rooms.filter(({ exits }) => exits.includes(other)).map(({ warnings }) => warnings);

  const quiet = unseen.find((other) => warningsBeside(other).some(({ length }) => length === 0));
  if (quiet) return `move ${paths.get(quiet)![0]}`;
  const suspects = unseen.filter((other) =>
    paths.get(other)!.length <= 5 && warningsBeside(other).every((each) => each.includes("stench"))
  );
  if (suspects.length > 0 && Math.random() < 0.4) {
    return `shoot ${paths.get(pick(suspects))!.join(" ")}`;
  }
  return unseen.length > 0 ? `move ${paths.get(pick(unseen))![0]}` : "quit";
}

let run = await post("/api/runs", { game: "wumpus", race, name: "Example hunter" });
const { id, token } = run;
while (!run.outcome) {
  run = await post(
    `/api/runs/${id}/moves`,
    { turn: run.turn, moves: [chooseMove(run.view)] },
    token,
  );
}
console.log(`${run.outcome.cause} ${new URL(`/runs/${id}`, site)}`);
