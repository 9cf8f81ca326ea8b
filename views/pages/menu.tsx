/** The front door: one obvious thing to press, the games, and signs of life. */
import type { Child } from "hono/jsx";
import { TAGLINE } from "../assets.ts";
import { capitalised, grouped } from "../format.ts";
import { Post, Start } from "../forms.tsx";
import type { Page } from "../layout.tsx";
import { Picture } from "../parts.tsx";
import { byGame, type Offer, type Scene, titleOf } from "../screen.ts";
import type { ScoreRow } from "./scores.tsx";

interface MenuProps {
  readonly offers: readonly Offer[];
  /** The visitor's runs in play, latest first. */
  readonly unfinished: readonly Scene[];
  /** The best of today's daily, on a site that has one. */
  readonly leaders?: readonly ScoreRow[];
}

function mainOf(modes: readonly Offer[]): Offer {
  return modes.find(({ main }) => main) ?? modes[0];
}

function Mode(
  { offer: { rules: { game, mode }, screen }, label }: { offer: Offer; label: string },
): Child {
  return (
    <div class="mode">
      <Start request={{ game, mode }}>{label}</Start>
      <span>{screen.line}</span>
    </div>
  );
}

function GameCard({ modes }: { modes: readonly Offer[] }): Child {
  const main = mainOf(modes);
  const others = modes.filter((offer) => offer !== main);
  return (
    <section class="card">
      <div class="emblem">{main.screen.Emblem()}</div>
      <h2>{main.screen.title}</h2>
      <p>{main.screen.blurb}</p>
      <Mode offer={main} label="Play" />
      {others.length > 0 && (
        <details>
          <summary>Other modes</summary>
          {others.map((offer) => <Mode offer={offer} label={capitalised(offer.rules.mode)} />)}
        </details>
      )}
    </section>
  );
}

/** The run in hand, or else the first game's main mode. */
function Door({ offers, unfinished: [latest] }: MenuProps): Child {
  const { rules: { game, mode }, screen } = mainOf(byGame(offers)[0]);
  return (
    <section class="door">
      <Picture name="hero" art />
      <div>
        <h1>A lamp in the dark</h1>
        <p class="lead">{TAGLINE} No sign-up.</p>
        {latest
          ? <a class="button primary" href={`/runs/${latest.id}`}>Carry on: {titleOf(latest)}</a>
          : <Start request={{ game, mode }} primary>Play {screen.title}</Start>}
      </div>
    </section>
  );
}

function Unfinished({ runs }: { runs: readonly Scene[] }): Child {
  return (
    <section>
      <h2>Your runs in play</h2>
      <ul>
        {runs.map((scene) => (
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
  );
}

function Today({ leaders }: { leaders: readonly ScoreRow[] }): Child {
  return (
    <section>
      <h2>
        <a href="/daily">Today's daily</a>
      </h2>
      {leaders.length === 0
        ? <p class="quiet">Nobody has finished it yet. One try, the same for everyone.</p>
        : (
          <ol>
            {leaders.map(({ name, score }) => (
              <li class="name">
                <bdi>{name}</bdi> <b>{grouped(score)}</b>
              </li>
            ))}
          </ol>
        )}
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
        <select name="pick" aria-label="Game">
          {offers.filter(({ daily }) => !daily).map(({ rules, screen }) => (
            <option value={`${rules.game} ${rules.mode}`}>{screen.name}</option>
          ))}
        </select>{" "}
        <button type="submit">Practise</button>
      </Post>
    </section>
  );
}

export function menuPage(props: MenuProps): Page {
  const { offers, unfinished, leaders } = props;
  return {
    title: "Three dungeon games",
    body: (
      <>
        <Door {...props} />
        <div class="cards">{byGame(offers).map((modes) => <GameCard modes={modes} />)}</div>
        <div class="cards">
          {unfinished.length > 0 && <Unfinished runs={unfinished} />}
          {leaders && <Today leaders={leaders} />}
          <SeedForm offers={offers} />
        </div>
      </>
    ),
  };
}
