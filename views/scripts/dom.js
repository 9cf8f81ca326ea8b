// What every script needs of the page.
/// <reference path="./types.d.ts" />

/** @param {string} selector */
export const one = (selector) => /** @type {Field} */ (document.querySelector(selector));

/** @param {string} selector */
export const all = (selector) => /** @type {Field[]} */ ([...document.querySelectorAll(selector)]);

export const listen = /** @type {Listen} */ (addEventListener);

/** A run's scripts need htmx. If it failed to load they hear nothing, and the plain forms work. */
export const hasHtmx = "htmx" in globalThis;
export const on = hasHtmx ? listen : () => {};

/**
 * A translator may wrap text in elements of its own, so an event's target is never taken as it is.
 * @param {{ target: Element }} event
 * @param {string} selector
 */
export const within = ({ target }, selector) => /** @type {Field} */ (target.closest?.(selector));

/** Reads out what is new. A new node each time makes the same words be spoken again. */
export function speak() {
  const line = document.createElement("p");
  line.textContent = all(".say").map((part) => part.textContent).join(" ");
  one("#live").replaceChildren(line);
}
