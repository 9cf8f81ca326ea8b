/** The places where most racers went wrong, large enough for a projector. It names nobody. */
import type { Child } from "hono/jsx";
import { counted } from "../../engine/text.ts";
import { Post } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
import { MISTAKES_ART } from "../styles/arts.ts";
import { headingOf, type RaceScene } from "./scene.ts";

/** What a game says of one tile, level or puzzle. */
export interface Explanation {
  /** Its name, such as "Level 3", and what racers did there, such as "slipped here". */
  readonly title: string;
  readonly deed: string;
  readonly board: Child;
  /** A paragraph or two on what was right, and a remark in smaller print. */
  readonly words: readonly string[];
  readonly note: string;
}

export interface CommonMistakes {
  /** How many racers were counted, and how many could not be. */
  readonly racers: number;
  readonly unknown: number;
  /** Worst first, each with how many racers went wrong there. */
  readonly places: readonly (Explanation & { readonly racers: number })[];
}

function Places({ racers: all, places }: CommonMistakes): Child {
  return places.map(({ title, deed, board, words, note, racers }) => (
    <section class="mistake">
      <h2>
        {title}: <b>{racers} of {all}</b> {deed}
      </h2>
      <div class="exhibit">{board}</div>
      <div class="reason">
        {words.map((paragraph) => <p>{paragraph}</p>)}
        <p class="quiet">{note}</p>
      </div>
    </section>
  ));
}

/** The page may be on a projector already, so the boards stay folded away until they are asked for. */
function WhileOpen(id: string, places: Child): Child {
  return (
    <>
      <div class="banner">
        <p>
          <b>This round is still open, and its mistakes give the board away.</b>{" "}
          Close it before you show them to the racers. Unfinished runs then stop counting.
        </p>
        <Post action={`/races/${id}/close`} fields={{ mistakes: 1 }}>
          <button type="submit" class="primary">Close the round and show them</button>
        </Post>
      </div>
      <details>
        <summary>Show them while the round is open</summary>
        {places}
      </details>
    </>
  );
}

export function mistakesPage(race: RaceScene, mistakes: CommonMistakes): Page {
  const { id, isOpen, latest, live, screen } = race;
  const { racers, unknown, places } = mistakes;
  const nothing = racers === 0
    ? `There are no runs to look at${isOpen ? " yet" : ""}.`
    : `Nobody ${isOpen ? "has gone wrong yet" : "went wrong"}.`;
  const back = (
    <p class="row">
      <a href={`/races/${id}`}>Back to {live ? `round ${live.round}` : "the race"}</a>
      {latest && <a href={`/races/${latest}`}>On to the latest {live ? "round" : "rematch"}</a>}
    </p>
  );
  return {
    title: `Where most went wrong - ${headingOf(race)}`,
    arts: [screen.art, ...screen.reviewArts ?? [], MISTAKES_ART],
    body: (
      <div class="mistakes">
        <div class="heading">
          <h1>
            Where most went wrong <small class="quiet">{headingOf(race)}</small>
          </h1>
          {back}
        </div>
        {places.length === 0
          ? <p class="empty">{nothing}</p>
          : isOpen
          ? WhileOpen(id, Places(mistakes))
          : [Places(mistakes), back]}
        {unknown > 0 && (
          <p class="quiet">
            Left out: {counted(unknown, "run")}{" "}
            whose moves in the race cannot be told from practice after it.
          </p>
        )}
      </div>
    ),
  };
}
