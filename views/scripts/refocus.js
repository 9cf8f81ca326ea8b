// If a reply replaces the named control that had the focus, gives the focus to its successor.
import { on, one } from "./dom.js";
import { pending } from "./queue.js";

/** @type {string | null | undefined} */
let focusedName;

on("gloam:queue", () => {
  if (pending().length) focusedName = document.activeElement?.getAttribute("data-name");
});
on("gloam:shown", () => {
  if (focusedName && document.activeElement === document.body) {
    one(`.actions [data-name="${focusedName}"]`)?.focus();
  }
});
