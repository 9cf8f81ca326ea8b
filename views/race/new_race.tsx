/** The ways into a race: making one by link, making a live one, and typing a code. */
import type { Child } from "hono/jsx";
import { Post } from "../components/forms.tsx";
import { ModePicker } from "../components/mode_picker.tsx";
import type { Page } from "../layout.tsx";
import type { Offer } from "../screen.ts";
import { RACE_ART } from "../styles/arts.ts";

/** A code that has just been sent, and why it leads nowhere. */
interface RefusedCode {
  readonly typed: string;
  readonly reason: string;
}

function Choice({ name, children }: { name: string; children: Child }): Child {
  return (
    <label class="choice">
      <input type="checkbox" name={name} value="1" /> {children}
    </label>
  );
}

export function RaceByLinkForm({ offers }: { offers: readonly Offer[] }): Child {
  return (
    <>
      <p class="quiet">Everyone gets one try at the same deal, whenever they like within a week.</p>
      <Post class="row" action="/races">
        <ModePicker offers={offers.filter(({ lesson }) => !lesson)} label="Game to race" />{" "}
        <Choice name="bots">Allow bots</Choice>{" "}
        <button type="submit" class="primary">Make a race</button>
      </Post>
    </>
  );
}

function LiveRaceForm({ offers }: { offers: readonly Offer[] }): Child {
  return (
    <>
      <p class="quiet">
        A friend or a whole class joins by a code, and all start together, round after round.
      </p>
      <Post class="row" action="/races" fields={{ live: 1 }}>
        <ModePicker offers={offers} label="Game for the first round" />{" "}
        <Choice name="host">I am the host: I watch every board, and do not play</Choice>{" "}
        <button type="submit" class="primary">Open a lobby</button>
      </Post>
    </>
  );
}

function CodeForm({ refused, hasFocus }: { refused?: RefusedCode; hasFocus?: boolean }): Child {
  return (
    <form class="row" method="get" action="/join">
      <label for="code">Code</label>{" "}
      <input
        id="code"
        name="code"
        value={refused?.typed}
        placeholder="5 letters"
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        autofocus={hasFocus}
        aria-invalid={refused && "true"}
        aria-describedby={refused && "refusal"}
        required
      />{" "}
      <button type="submit" class={hasFocus ? "primary" : undefined}>Join</button>
      {refused && <p id="refusal" class="banner" role="alert">{refused.reason}</p>}
    </form>
  );
}

export function newRacePage(offers: readonly Offer[]): Page {
  return {
    title: "Race a friend",
    arts: [RACE_ART],
    body: (
      <div class="prose">
        <h1>Race a friend</h1>
        <CodeForm />
        <section class="card">
          <h2>Live, right now</h2>
          <LiveRaceForm offers={offers} />
        </section>
        <section class="card">
          <h2>By link, in your own time</h2>
          <RaceByLinkForm offers={offers} />
        </section>
      </div>
    ),
  };
}

export function joinPage(refused?: RefusedCode): Page {
  return {
    title: "Join a race",
    arts: [RACE_ART],
    body: (
      <div class="prose">
        <h1>Join a race</h1>
        <CodeForm refused={refused} hasFocus />
        <p class="quiet">
          The code is on the screen of whoever made the race. With none, you can{" "}
          <a href="/races">make your own</a>.
        </p>
      </div>
    ),
  };
}
