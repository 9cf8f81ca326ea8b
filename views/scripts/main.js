// Starts the page's script, unless htmx failed to load. Then the plain forms are left to work.
import "./page.js";
import { one } from "./dom.js";

const script = one("#game")?.dataset.script;
if (script && "htmx" in globalThis) import(`./${script}.js`);
else if (script) document.documentElement.classList.add("unscripted");
