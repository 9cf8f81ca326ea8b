/** A link in a row of tabs. */
import type { Child } from "hono/jsx";

/** One of a row of links. The space after it parts them in text browsers. */
export function Tab(props: { href: string; current: boolean; children: Child }): Child {
  return (
    <>
      <a href={props.href} aria-current={props.current ? "page" : undefined}>{props.children}</a>
      {" "}
    </>
  );
}
