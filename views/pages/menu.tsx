/**
 * The front page: one main button, a card for each game, today's leaders, and forms to race or play
 * a seed.
 */
import type { Child } from "hono/jsx";
import { canBeRaced, type Daily, type Ranking } from "../../engine/catalog.ts";
import { TAGLINE } from "../assets.ts";
import { Post, RaceButton, Start } from "../components/forms.tsx";
import { Picture } from "../components/picture.tsx";
import { capitalised } from "../format.ts";
import type { Page } from "../layout.tsx";
import { type ScoreRow, TimedResult } from "../scores/score_table.tsx";
import { byGame, isPractice, mainOf, type Offer, type Scene, titleOf } from "../screen.ts";

/** The daily that the front page features, which is the first in the catalog. */
export interface LeadingDaily {
  readonly offer: Offer;
  readonly daily: Daily;
  readonly by: Ranking["by"];
  /** Today's best results. */
  readonly leaders: readonly ScoreRow[];
  /** Whether the visitor has started today's run. */
  readonly isTried: boolean;
}

interface MenuProps {
  readonly offers: readonly Offer[];
  /** The visitor's runs in play, latest first. */
  readonly unfinished: readonly Scene[];
  readonly lead?: LeadingDaily;
  /** The next lesson. It is set only for a new player. */
  readonly lesson?: Offer;
}

function ModeButton(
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
      <div class="emblem">
        <Picture name={main.screen.picture ?? "lamp"} art />
      </div>
      <h2>{main.screen.title}</h2>
      <p>{main.screen.blurb}</p>
      <ModeButton offer={main} label="Play" />
      {others.length > 0 && (
        <details>
          <summary>Other modes</summary>
          {others.map((offer) => (
            <ModeButton offer={offer} label={capitalised(offer.rules.mode.replace("-", " "))} />
          ))}
        </details>
      )}
    </section>
  );
}

function DailyButton({ offer, daily }: LeadingDaily, primary: boolean): Child {
  const { game, mode } = offer.rules;
  return (
    <Start request={{ game, mode, daily: 1 }} primary={primary}>Play today's {daily.noun}</Start>
  );
}

/**
 * Draws the page's main button. It offers the first of these that applies: an unfinished run in a
 * contest, a new player's next lesson, today's featured daily, any other unfinished run, a new run.
 */
function MainButton({ offers, unfinished, lead, lesson }: MenuProps): Child {
  const contestRun = unfinished.find((scene) => scene.contest && !isPractice(scene));
  if (!contestRun && lesson) {
    const { game, mode } = lesson.rules;
    return (
      <>
        <Start request={{ game, mode }} primary>Learn by playing</Start>{" "}
        {lead && DailyButton(lead, false)}
      </>
    );
  }
  if (!contestRun && lead && !lead.isTried) return DailyButton(lead, true);
  const toResume = contestRun ?? unfinished.at(0);
  if (toResume) {
    return (
      <a class="button primary" href={`/runs/${toResume.id}`}>Carry on: {titleOf(toResume)}</a>
    );
  }
  const { rules: { game, mode }, screen } = mainOf(byGame(offers)[0]);
  return <Start request={{ game, mode }} primary>Play {screen.title}</Start>;
}

function Welcome(props: MenuProps): Child {
  return (
    <section class="door">
      <Picture name="hero" art />
      <div>
        <h1>A lamp in the dark</h1>
        <p class="lead">{TAGLINE} No sign-up.</p>
        <div class="row">
          <MainButton {...props} /> <RaceButton rules={mainOf(byGame(props.offers)[0]).rules} />
        </div>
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
              {isPractice(scene) && " Practice."}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Today({ daily, by, leaders }: LeadingDaily): Child {
  return (
    <section>
      <h2>
        <a href="/daily">Today's {daily.noun}</a>
      </h2>
      {leaders.length === 0
        ? <p class="quiet">Nobody has finished it yet. One try, the same for everyone.</p>
        : (
          <ol>
            {leaders.map((row) => (
              <li>
                <bdi class="name">{row.name}</bdi>{" "}
                <TimedResult finish={row} byTime={by === "time"} />
              </li>
            ))}
          </ol>
        )}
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
    <section>
      <h2>Race in any game</h2>
      <p class="quiet">
        A link for a friend or a whole class. Everyone gets one try at the same deal.
      </p>
      <Post class="row" action="/races">
        <ModePicker offers={offers} label="Game to race" />{" "}
        <label class="choice">
          <input type="checkbox" name="bots" value="1" /> Allow bots
        </label>{" "}
        <button type="submit">Make a race</button>
      </Post>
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

export function menuPage(props: MenuProps): Page {
  const { offers, unfinished, lead } = props;
  return {
    title: "Three dungeon games",
    body: (
      <>
        <Welcome {...props} />
        <div class="cards">{byGame(offers).map((modes) => <GameCard modes={modes} />)}</div>
        <div class="cards">
          {unfinished.length > 0 && <Unfinished runs={unfinished} />}
          {lead && <Today {...lead} />}
          <RaceForm offers={offers} />
          <SeedForm offers={offers} />
        </div>
      </>
    ),
  };
}
