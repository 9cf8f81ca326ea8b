/** The small forms that several pages share. All of them work without JavaScript. */
import type { Child } from "hono/jsx";
import type { Ruleset } from "../../engine/game.ts";

type Fields = Readonly<Record<string, string | number | null | undefined>>;

interface PostProps {
  readonly action: string;
  /** Hidden fields. Those without a value are left out. */
  readonly fields?: Fields;
  readonly id?: string;
  readonly class?: string;
  readonly children: Child;
}

export function Post({ action, fields = {}, id, class: className, children }: PostProps): Child {
  return (
    <form id={id} class={className} method="post" action={action}>
      {Object.entries(fields).map(([name, value]) =>
        value !== null && value !== undefined && <input type="hidden" name={name} value={value} />
      )}
      {children}
    </form>
  );
}

/** A form whose buttons are moves. `warn` asks to be warned before a hint unranks the run. */
export function MoveForm(
  { run, ...rest }: Omit<PostProps, "action"> & { run: { id: string; turn: number } },
): Child {
  return Post({ action: `/runs/${run.id}/moves`, fields: { turn: run.turn, warn: 1 }, ...rest });
}

/** A button that starts a run. */
export function Start(
  props: { request: Fields; primary?: boolean; hotkey?: string; children: Child },
): Child {
  return (
    <Post action="/runs" fields={props.request}>
      <button type="submit" class={props.primary ? "primary" : undefined} data-key={props.hotkey}>
        {props.children}
      </button>
    </Post>
  );
}

/** A button that starts a practice run from a turn of a finished one. Not while its seed is secret. */
export function TryAgain(
  { runId, sealed, turn }: { runId: string; sealed: boolean; turn: number },
): Child {
  return !sealed && <Start request={{ from: runId, turn }}>Try again from here</Start>;
}

/** A button that makes a race, and leads to its link. */
export function RaceButton({ rules: { game, mode } }: { rules: Ruleset }): Child {
  return (
    <Post action="/races" fields={{ game, mode }}>
      <button type="submit">Race a friend</button>
    </Post>
  );
}

/** A button that copies the text of the element with the id `source`. Its page needs `share.js`. */
export function Copy({ source, children }: { source: string; children: Child }): Child {
  return <button type="button" class="scripted" data-copy={source}>{children}</button>;
}

/** A player's name as they themselves are shown it. */
export interface OwnName {
  /** What others see. Empty for a visitor who is not a player yet. */
  readonly shown: string;
  /** What goes in the form, or null if they may not choose a name. */
  readonly typed: string | null;
  /** Why others do not see what they typed. */
  readonly notice?: string;
}

/** Renames the player, or makes a new one. With `run`, it leads back to that run. */
export function NameForm({ name, run }: { name: OwnName; run?: string }): Child {
  return (
    <>
      {name.typed !== null && (
        <Post class="row" action="/me" fields={{ run, new: name.shown === "" ? 1 : null }}>
          <label for="name">Your name</label>{" "}
          <input
            id="name"
            name="name"
            value={name.typed}
            dir="auto"
            autocomplete="nickname"
            required
          />{" "}
          <button type="submit">Save</button>
        </Post>
      )}
      {name.notice && <p class="banner" role="status">{name.notice}</p>}
    </>
  );
}

export function HintButton(): Child {
  return <button type="submit" name="moves" value="hint" data-key="h">Hint</button>;
}
