/** The page that lists the lessons, and the themes of puzzles. */
import type { Child } from "hono/jsx";
import { Start } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
import { LESSONS_ART } from "../styles/arts.ts";
import { PROGRESS_ART } from "../progress/art.ts";
import type { Gallery } from "../puzzles/puzzle_screen.ts";
import { ThemeLinks } from "../puzzles/theme_links.tsx";
import { byGame, type Offer } from "../screen.ts";

/**
 * Draws one game's lessons. Each lesson is a mode of its game, and `learnt` lists the modes that
 * the player has completed. The first lesson that is not among them is highlighted.
 */
function Course(
  { lessons, learnt }: { lessons: readonly Offer[]; learnt: readonly string[] },
): Child {
  const next = lessons.find(({ rules }) => !learnt.includes(rules.mode));
  const { screen } = lessons[0];
  return (
    <section class="card course">
      <div class="emblem">{screen.Emblem()}</div>
      <h2>{screen.title}</h2>
      <ol>
        {lessons.map((offer) => (
          <li>
            <Start
              request={{ game: offer.rules.game, mode: offer.rules.mode }}
              primary={offer === next}
            >
              {offer.lesson?.title}{" "}
              {learnt.includes(offer.rules.mode) && <b class="learnt">Done</b>}
            </Start>
          </li>
        ))}
      </ol>
    </section>
  );
}

type PuzzleOffer = Offer & { readonly gallery: Gallery };

function Themes({ offers }: { offers: readonly PuzzleOffer[] }): Child {
  return offers.length > 0 && (
    <>
      <h2>Go further</h2>
      <p class="quiet">
        Each theme has a short page with a worked example, and <a href="/puzzles">puzzles</a>{" "}
        to practise it on.
      </p>
      {offers.map(({ screen, gallery }) => (
        <>
          <h3>{screen.name}</h3>
          <ThemeLinks themes={gallery.themes} />
        </>
      ))}
    </>
  );
}

export function learnPage(
  lessons: readonly Offer[],
  learnt: readonly string[],
  withPuzzles: readonly PuzzleOffer[],
): Page {
  const done = lessons.filter(({ rules }) => learnt.includes(rules.mode)).length;
  return {
    title: "Learn",
    arts: [LESSONS_ART, ...lessons.map(({ screen }) => screen.art), PROGRESS_ART],
    description: "Small boards that each teach one idea in under a minute.",
    body: (
      <>
        <h1>Learn</h1>
        <p class="quiet">
          Each board teaches one idea in under a minute.{" "}
          {done > 0 && `You have done ${done} of ${lessons.length}.`} The <a href="/help">help</a>
          {" "}
          has every rule and key.
        </p>
        <div class="cards">
          {byGame(lessons).map((course) => <Course lessons={course} learnt={learnt} />)}
        </div>
        <Themes offers={withPuzzles} />
      </>
    ),
  };
}
