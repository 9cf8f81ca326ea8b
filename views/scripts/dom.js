// Helpers that every script uses to find elements and listen for events.
/// <reference path="./types.d.ts" />

/** @param {string} selector */
export const one = (selector) => /** @type {Field} */ (document.querySelector(selector));

/** @param {string} selector */
export const all = (selector) => /** @type {Field[]} */ ([...document.querySelectorAll(selector)]);

/** Listens on the window, so a listener outlives the elements that a reply replaces. */
export const listen = /** @type {Listen} */ (addEventListener);

export const hasHtmx = "htmx" in globalThis;

/** `listen`, for scripts that need htmx. If it failed to load, the plain forms are left to work. */
export const on = hasHtmx ? listen : () => {};

/**
 * The element around an event's target, which may be a wrapper added by a page translator.
 * @param {{ target: Element }} event
 * @param {string} selector
 */
export const within = ({ target }, selector) => /** @type {Field} */ (target.closest?.(selector));

/** Gives every `.say` to screen readers, in a new node so that repeated words are read again. */
export function speak() {
  const line = document.createElement("p");
  line.textContent = all(".say").map((part) => part.textContent).join(" ");
  one("#live").replaceChildren(line);
}
