/** The small forms that several pages share. All of them work without JavaScript. */
import type { Child } from "hono/jsx";
import type { Ruleset } from "../../engine/game.ts";

type Fields = Readonly<Record<string, string | number | null | undefined>>;

interface PostProps {
  readonly action: string;
  /** Hidden fields to send. Any that is null or undefined is left out. */
  readonly fields?: Fields;
  readonly id?: string;
  readonly class?: string;
  readonly children: Child;
}

/** A form that posts to `action`. */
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

/**
 * A form whose buttons play moves. Its `warn` field makes the server ask for confirmation before a
 * hint turns a ranked run into practice.
 */
export function MoveForm(
  { run, ...rest }: Omit<PostProps, "action"> & { run: { id: string; turn: number } },
): Child {
  return Post({ action: `/runs/${run.id}/moves`, fields: { turn: run.turn, warn: 1 }, ...rest });
}

/** A button that starts a run. `request` holds the fields for `POST /runs`. */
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

/**
 * A button that starts a practice run from one turn of a finished run. Nothing is drawn if `sealed`
 * is set, which means that the seed is still secret.
 */
export function TryAgain(
  { runId, sealed, turn }: { runId: string; sealed: boolean; turn: number },
): Child {
  return !sealed && <Start request={{ from: runId, turn }}>Try again from here</Start>;
}

/** A button that creates a race and opens its page. */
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

/** A player's name, as it is shown to that player. */
export interface OwnName {
  /** The name that others see. It is empty for a visitor who is not a player yet. */
  readonly shown: string;
  /** The value of the name field, or null if the player may not choose a name. */
  readonly typed: string | null;
  /** Explains why others see a different name from the one that the player typed. */
  readonly notice?: string;
  /** The clause of `notice` that follows "because". */
  readonly reason?: string;
}

/**
 * A form that renames the player, or makes a visitor a player. If `run` is given, saving returns to
 * that run.
 */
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
