/** The help page for all games, and the unlisted page of test commands. */
import { LettersForm } from "../run/controls.tsx";
import type { Page } from "../layout.tsx";
import { byGame, type Offer, type Screen } from "../screen.ts";

type LoadedOffer = Offer & { readonly screen: Screen };

export function helpPage(offers: readonly LoadedOffer[]): Page {
  const sections = Map.groupBy(offers, ({ screen }) => screen.helpTitle ?? screen.title);
  return {
    title: "Help",
    arts: offers.map(({ screen }) => screen.art),
    body: (
      <div class="prose">
        <h1>Help</h1>
        <p>
          Every move is saved as you make it, so you can close the page and carry on later. Choosing
          a seed or taking a hint makes a run practice, which goes on no leaderboard. Commands can
          be chained with semicolons.{" "}
          <span class="scripted">
            When a run ends, <kbd>N</kbd> starts another.
          </span>
        </p>
        <LettersForm />
        {[...sections].map(([title, modes]) => (
          <section>
            <h2>{title}</h2>
            {modes[0].screen.Help({
              modes: modes.map(({ rules, screen }) => ({ mode: rules.mode, line: screen.line })),
            })}
          </section>
        ))}
        <h2>Bots</h2>
        <p>
          Programs play through a <a href="/api/openapi.json">JSON API</a>, on boards of their own.
        </p>
        <h2>Credits</h2>
        <p>
          Gregory Yob invented Hunt the Wumpus in 1972. Minesweeper Dungeon is after the game by
          Jackson Leung and Fong Cheuk Ting. Amulet is after a code-golf challenge, in homage to
          NetHack and its DevTeam.
        </p>
      </div>
    ),
  };
}

export function testModePage(offers: readonly LoadedOffer[]): Page {
  return {
    title: "Test mode",
    arts: offers.map(({ screen }) => screen.art),
    body: (
      <div class="prose">
        <h1>Test mode</h1>
        {byGame(offers).map(([{ screen }]) => screen.TestHelp?.())}
      </div>
    ),
  };
}
