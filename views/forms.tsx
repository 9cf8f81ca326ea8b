/** The small forms that several pages share. All of them work without JavaScript. */
import type { Child } from "hono/jsx";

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
  props: { order: Fields; primary?: boolean; hotkey?: string; children: Child },
): Child {
  return (
    <Post action="/runs" fields={props.order}>
      <button type="submit" class={props.primary ? "primary" : undefined} data-key={props.hotkey}>
        {props.children}
      </button>
    </Post>
  );
}

/** Renames the player. With `run`, it leads back to that run. */
export function NameForm({ name, run }: { name: string; run?: string }): Child {
  return (
    <Post class="row" action="/me" fields={{ run }}>
      <label for="name">Your name</label>{" "}
      <input id="name" name="name" value={name} dir="auto" autocomplete="nickname" required />{" "}
      <button type="submit">Save</button>
    </Post>
  );
}
