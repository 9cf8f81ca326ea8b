// Helpers that every script uses to find elements and listen for events.
/// <reference path="./types.d.ts" />

/** @param {string} selector */
export const one = (selector) => /** @type {Field} */ (document.querySelector(selector));

/** @type {(selector: string, part?: ParentNode) => Field[]} */
export const all = (
  selector,
  part = document,
) => /** @type {Field[]} */ ([...part.querySelectorAll(selector)]);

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

/** The words of every `.say` in a part of the page. @param {ParentNode} part */
export const wordsOf = (part) => all(".say", part).map((said) => said.textContent).join(" ");

/** Gives words to screen readers, in a new node so that repeated words are read again. */
export function speak(words = wordsOf(document)) {
  const line = document.createElement("p");
  line.textContent = words;
  one("#live").replaceChildren(line);
}
