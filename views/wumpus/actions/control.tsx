/** A move as a button and a query as a link, so that both work without a script. */
import type { Child } from "hono/jsx";

export interface ControlProps {
  /** A move, or a query. */
  readonly does: string;
  /** What it is, on every screen that has it. */
  readonly name: string;
  readonly class?: string;
  /** Further attributes. */
  readonly with?: Readonly<Record<string, string | number | undefined>>;
  readonly children: Child;
}

/** A button must stand in a `MoveForm`. The space parts one control from the next in a text browser. */
export function Control({ does, name, children, ...props }: ControlProps): Child {
  const attributes = { class: props.class, "data-name": name, ...props.with };
  return (
    <>
      {does.startsWith("?")
        ? <a href={does} {...attributes}>{children}</a>
        : <button name="moves" value={does} {...attributes}>{children}</button>}
      {" "}
    </>
  );
}
