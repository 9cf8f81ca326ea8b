/** The page that lists the lessons. */
import type { Child } from "hono/jsx";
import { Start } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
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

export function learnPage(lessons: readonly Offer[], learnt: readonly string[]): Page {
  const done = lessons.filter(({ rules }) => learnt.includes(rules.mode)).length;
  return {
    title: "Learn",
    arts: lessons.map(({ screen }) => screen.art),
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
      </>
    ),
  };
}
