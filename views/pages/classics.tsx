/** The three original games, each with its story. */
import type { Child } from "hono/jsx";
import { Start } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
import type { Offer } from "../screen.ts";

function Original({ rules: { game, mode }, screen }: Offer): Child {
  return (
    <section class="card">
      <div class="emblem">{screen.Emblem()}</div>
      <h2>{screen.title}</h2>
      <p>{screen.story}</p>
      <Start request={{ game, mode }} primary>Play {screen.title}</Start>
    </section>
  );
}

export function classicsPage(offers: readonly Offer[]): Page {
  const originals = offers.filter(({ screen }) => screen.story);
  return {
    title: "Classics",
    description: "The three games that Gloam grew from, with their first rules.",
    arts: originals.map(({ screen }) => screen.art),
    body: (
      <>
        <h1>Classics</h1>
        <p class="quiet">The three games that Gloam grew from, with their first rules.</p>
        <div class="cards originals">{originals.map(Original)}</div>
        <p class="row">
          <a class="button" href="/modes">Every mode, seeds and races</a>
        </p>
      </>
    ),
  };
}
