/** The page of every mode, with its forms for a seed and for a race. */
import type { Child } from "hono/jsx";
import { Post, Start } from "../components/forms.tsx";
import { ModePicker } from "../components/mode_picker.tsx";
import { capitalised } from "../format.ts";
import type { Page } from "../layout.tsx";
import { RaceByLinkForm } from "../race/new_race.tsx";
import { byGame, type Offer } from "../screen.ts";

function GameCard(modes: readonly Offer[]): Child {
  return (
    <section class="card">
      <h2>{modes[0].screen.title}</h2>
      {modes.map(({ rules: { game, mode }, screen }) => (
        <div class="mode">
          <Start request={{ game, mode }}>{capitalised(mode.replace("-", " "))}</Start>
          <span>{screen.line}</span>
        </div>
      ))}
    </section>
  );
}

function SeedForm({ offers }: { offers: readonly Offer[] }): Child {
  return (
    <section>
      <h2>Play a seed</h2>
      <p class="quiet">The same text deals the same game for everyone. It is never ranked.</p>
      <Post class="row" action="/runs">
        <label for="seed">Seed</label>{" "}
        <input id="seed" name="seed" placeholder="Any text" autocomplete="off" required />{" "}
        <ModePicker offers={offers} label="Game" /> <button type="submit">Practise</button>
      </Post>
    </section>
  );
}

export function modesPage(offers: readonly Offer[]): Page {
  return {
    title: "Every mode",
    body: (
      <>
        <h1>Every mode</h1>
        <div class="cards">{byGame(offers).map(GameCard)}</div>
        <div class="cards">
          <SeedForm offers={offers} />
          <section>
            <h2>Race in any mode</h2>
            <RaceByLinkForm offers={offers} />
          </section>
        </div>
      </>
    ),
  };
}
