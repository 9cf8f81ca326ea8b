/**
 * Draws one choice in the cave: a button for a move, or a link for a query. Both work without
 * JavaScript.
 */
import type { Child } from "hono/jsx";

export interface ControlProps {
  /** A move, or a `?query` that opens the next step of a menu. */
  readonly action: string;
  /** Identifies the control across redraws, so that a press which had to wait can find it again. */
  readonly name: string;
  readonly class?: string;
  /** Extra HTML attributes. */
  readonly attributes?: Readonly<Record<string, string | number | undefined>>;
  readonly children: Child;
}

/** A move's control must be inside a `MoveForm`. The space separates controls in text browsers. */
export function Control({ action, name, children, ...props }: ControlProps): Child {
  const attributes = { class: props.class, "data-name": name, ...props.attributes };
  return (
    <>
      {action.startsWith("?")
        ? <a href={action} {...attributes}>{children}</a>
        : <button name="moves" value={action} {...attributes}>{children}</button>}
      {" "}
    </>
  );
}
