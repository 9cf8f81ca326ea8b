/** A link in a row of tabs. */
import type { Child } from "hono/jsx";

/** Draws one tab. The space after the link separates it from the next in text browsers. */
export function Tab(props: { href: string; current: boolean; children: Child }): Child {
  return (
    <>
      <a href={props.href} aria-current={props.current ? "page" : undefined}>{props.children}</a>
      {" "}
    </>
  );
}
