/** The page of every mode with its form for a seed, and the page that makes a race. */
import type { Child } from "hono/jsx";
import { canBeRaced } from "../../engine/catalog.ts";
import { Post, Start } from "../components/forms.tsx";
import { capitalised } from "../format.ts";
import type { Page } from "../layout.tsx";
import { byGame, mainOf, type Offer } from "../screen.ts";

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

/** A dropdown of the modes that can be dealt from any seed. */
function ModePicker({ offers, label }: { offers: readonly Offer[]; label: string }): Child {
  const first = mainOf(byGame(offers)[0]);
  return (
    <select name="pick" aria-label={label}>
      {offers.filter(canBeRaced).map((offer) => (
        <option value={`${offer.rules.game} ${offer.rules.mode}`} selected={offer === first}>
          {offer.screen.name}
        </option>
      ))}
    </select>
  );
}

function RaceForm({ offers }: { offers: readonly Offer[] }): Child {
  return (
    <>
      <p class="quiet">
        A link for a friend or a whole class. Everyone gets one try at the same deal.
      </p>
      <Post class="row" action="/races">
        <ModePicker offers={offers} label="Game to race" />{" "}
        <label class="choice">
          <input type="checkbox" name="bots" value="1" /> Allow bots
        </label>{" "}
        <button type="submit" class="primary">Make a race</button>
      </Post>
    </>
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
            <RaceForm offers={offers} />
          </section>
        </div>
      </>
    ),
  };
}

export function newRacePage(offers: readonly Offer[]): Page {
  return {
    title: "Race a friend",
    body: (
      <div class="prose">
        <h1>Race a friend</h1>
        <RaceForm offers={offers} />
      </div>
    ),
  };
}
