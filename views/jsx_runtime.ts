/**
 * The functions that JSX compiles to. They are Hono's, except that a component is called
 * immediately.
 *
 * Hono delays the call until the page is turned into a string, so that components can be
 * asynchronous and share context. To support that it loads Deno's Node compatibility layer, which
 * takes a fifth of a cold start, and it wraps every render. These views are plain functions from
 * props to HTML, and need neither feature.
 */
import type { Child } from "hono/jsx";
import { jsx as element } from "hono/jsx/jsx-runtime";

export { Fragment, type JSX, jsxAttr, jsxEscape, jsxTemplate } from "hono/jsx/jsx-runtime";

type Props = Record<string, unknown>;

export function jsx(tag: string | ((props: Props) => Child), props: Props | null): Child {
  return typeof tag === "function" ? tag(props ?? {}) : element(tag, props ?? {});
}
