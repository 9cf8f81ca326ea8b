/** The main menu. */
import type { Child } from "hono/jsx";
import { TAGLINE } from "../assets.ts";
import { capitalised } from "../format.ts";
import { Post, Start } from "../forms.tsx";
import type { Page } from "../layout.tsx";
import { byGame, type Offer, type Scene, titleOf } from "../screen.ts";

function GameCard({ modes, first }: { modes: readonly Offer[]; first: boolean }): Child {
  const [{ screen }] = modes;
  return (
    <section class="card">
      <div class="emblem">{screen.Emblem()}</div>
      <h2>{screen.title}</h2>
      <p>{screen.blurb}</p>
      {modes.map(({ rules: { game, mode }, screen: { line } }, index) => (
        <div class="mode">
          <Start request={{ game, mode }} primary={first && index === 0}>
            {modes.length > 1 ? capitalised(mode) : "Play"}
          </Start>
          <span>{line}</span>
        </div>
      ))}
    </section>
  );
}

function SeedForm({ offers }: { offers: readonly Offer[] }): Child {
  return (
    <Post class="row" action="/runs">
      <label for="seed">Seed</label>{" "}
      <input id="seed" name="seed" placeholder="Any text" autocomplete="off" required />{" "}
      <select name="pick" aria-label="Game">
        {offers.filter(({ daily }) => !daily).map(({ rules, screen }) => (
          <option value={`${rules.game} ${rules.mode}`}>{screen.name}</option>
        ))}
      </select>{" "}
      <button type="submit">Practise</button>
    </Post>
  );
}

export function menuPage(offers: readonly Offer[], unfinished: readonly Scene[]): Page {
  return {
    title: "Three dungeon games",
    body: (
      <>
        <h1 class="hero">A lamp in the dark</h1>
        <p class="lead">{TAGLINE} No sign-up.</p>
        {unfinished.length > 0 && (
          <section class="resume">
            <h2>Carry on</h2>
            <ul>
              {unfinished.map((scene) => (
                <li>
                  <a href={`/runs/${scene.id}`}>{titleOf(scene)}</a>{" "}
                  <span class="quiet">
                    {scene.screen.status(scene.view)}
                    {!scene.ranked && " Practice."}
                  </span>
                </li>
              ))}
            </ul>
          </section>
        )}
        <div class="cards">
          {byGame(offers).map((modes, index) => <GameCard modes={modes} first={index === 0} />)}
        </div>
        <h2>Play a seed</h2>
        <p class="quiet">The same text deals the same game for everyone. It is never ranked.</p>
        <SeedForm offers={offers} />
      </>
    ),
  };
}
