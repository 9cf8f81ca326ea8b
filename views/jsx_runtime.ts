/**
 * What JSX compiles to: Hono's runtime, except that a component is called where it is written.
 *
 * Hono puts that off until the page is turned into text, so that components can be asynchronous and
 * share context. For that it loads Deno's Node layer, a fifth of a cold start, and wraps every render.
 * The views here are plain functions from props to HTML, and need neither.
 */
import type { Child } from "hono/jsx";
import { jsx as element } from "hono/jsx/jsx-runtime";

export { Fragment, type JSX, jsxAttr, jsxEscape, jsxTemplate } from "hono/jsx/jsx-runtime";

type Props = Record<string, unknown>;

export function jsx(tag: string | ((props: Props) => Child), props: Props | null): Child {
  return typeof tag === "function" ? tag(props ?? {}) : element(tag, props ?? {});
}
