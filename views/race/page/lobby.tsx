/** The people who have joined a live race, and have no run in this round yet. */
import type { Child } from "hono/jsx";
import type { RaceScene } from "../scene.ts";
import { RemoveLink } from "../standings.tsx";

export function Lobby({ race }: { race: RaceScene }): Child {
  const { id, isOwn, phase, racers, live } = race;
  // No two members of a live race have the same name.
  const entered = new Set(racers.map(({ name }) => name));
  const waiting = live?.lobby.filter(({ name }) => !entered.has(name)) ?? [];
  const isBeforeStart = phase === "lobby" || phase === "countdown";
  if (waiting.length === 0) return isBeforeStart && <p class="empty">Nobody has joined yet.</p>;
  return (
    <section id="lobby">
      <h2>
        {isBeforeStart ? "In the lobby" : phase === "running" ? "Yet to start" : "Did not start"}:
        {" "}
        {waiting.length}
      </h2>
      <ul>
        {waiting.map(({ name, tag, own }) => (
          <li id={`member-${tag}`} class={own ? "own" : undefined}>
            <bdi>{name}</bdi> {own && <small>(you)</small>}
            {isOwn && !own && <RemoveLink race={id} name={name} query={`member=${tag}`} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
