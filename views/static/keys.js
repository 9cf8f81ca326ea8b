// @ts-check
/// <reference path="./keys.d.ts" />
// Turns keys and taps into moves, and holds them while a request is out.

/** @param {string} selector */
const all = (selector) => /** @type {Field[]} */ ([...document.querySelectorAll(selector)]);
/** @param {string} selector */
const one = (selector) => /** @type {Field} */ (document.querySelector(selector));
const on = /** @type {Listen} */ (addEventListener);
const live = one("#live"), trouble = one("#trouble"), field = one("#moves");
const swap = { source: live, target: "#run", swap: "outerMorph" };
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];

// Not yet sent, and sent but not yet answered.
/** @type {Job[]} */
let waiting = [];
/** @type {Job[]} */
let sent = [];
let status = 0, deafUntil = 0, playTimer = 0, pressTimer = 0, pressed = "";

/** @param {Job} job */
function add(job) {
  if (performance.now() < deafUntil) return;
  clearTimeout(playTimer);
  waiting.push(job);
  if (!sent.length) send();
  mark();
}

async function send() {
  while (waiting.length) {
    const job = waiting.splice(0, 1)[0];
    const first = typeof job === "string" ? job : job();
    if (!first) continue;
    const get = first[0] === "?";
    sent = [first];
    // Plain moves travel together. A typed command goes alone, since it may be unreadable.
    while (job === first && typeof waiting[0] === "string" && sent.length < 64) {
      sent.push(...waiting.splice(0, 1));
    }
    mark();
    const url = location.pathname.replace("/moves", "") + (get ? first : "/moves");
    const values = get ? {} : { turn: one("#run").dataset.turn, moves: sent.join(";"), warn: 1 };
    // The server applies a batch once, however often it is sent.
    for (let delay = 200;; delay = Math.min(delay * 2, 3000)) {
      status = 0;
      await htmx.ajax(get ? "GET" : "POST", url, { ...swap, values });
      if (status && status <= 500) break;
      trouble.textContent = "No connection. Your keys are kept; retrying.";
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
    sent = [];
    // Nobody acts on what they have not seen.
    if (status > 299 || !get && one("[data-surprise],.notice")) waiting = [];
    if (!get && one("[data-surprise] .did-ambush")) deafUntil = performance.now() + 200;
    if (status > 299 && job !== first && field) field.value ||= field.dataset.typed ?? "";
    if (!trouble.textContent) speak();
  }
  mark();
  const next = one("#steps")?.dataset.next;
  if (next) playTimer = +setTimeout(add, 250, () => next);
}

on("htmx:after:request", (event) => {
  const { text, response } = event.detail.ctx;
  if (event.target !== live) return;
  // Anything but a board is an error to show, or a reason to retry.
  const isRun = text.startsWith('<div id="run"');
  status = isRun || response.status > 399 ? response.status : 0;
  if (status && status <= 500) trouble.textContent = isRun ? "" : text;
  if (!isRun) event.preventDefault();
});

// Only the end of a run brings attributes for htmx, and looking for them takes time.
on("htmx:before:process", (event) => one(".over") ?? event.preventDefault());

// A new node each time, so that the same words are spoken again.
function speak(text = all(".say").map((part) => part.textContent).join(" ")) {
  live.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

// Where the waiting steps lead, and then one more.
function ahead(step = "") {
  const cells = all(".board i"), width = Number(one(".board")?.dataset.width);
  const at = cells.indexOf(one(".board .me"));
  let x = at % width, y = Math.floor(at / width);
  for (const move of [...sent, ...waiting, step].map(String)) {
    const go = /^go (\d+) (\d+)$/.exec(move);
    if (go) [x, y] = [+go[1], +go[2]];
    x = Math.max(0, Math.min(width - 1, x + +(move === "d") - +(move === "a")));
    y = Math.max(0, Math.min(cells.length / width - 1, y + +(move === "s") - +(move === "w")));
  }
  return { x, y, cell: cells[y * width + x] };
}

function mark() {
  const room = /\d+$/.exec(String(sent[0]))?.[0];
  const next = ahead().cell ?? all(".map g").find((part) => placeOf(part) === room) ??
    all(".choices button").find((part) => part.value === sent[0]);
  one(".next")?.classList.remove("next");
  if (sent.length && field) next?.classList.add("next");
}

// "x y" for a tile, or a room's number.
/** @param {Field} part */
function placeOf(part) {
  const index = all(".board i").indexOf(part), width = Number(one(".board")?.dataset.width);
  if (index >= 0) return `${index % width} ${Math.floor(index / width)}`;
  return /^\d+/.exec(part.closest(".map g")?.textContent ?? "")?.[0] ?? "";
}

// Flag and Fight apply to one step or tap.
function takeVerb() {
  const box = one("[name=verb]:checked");
  if (box) box.checked = false;
  return box ? box.value + " " : "";
}

function tap(long = false) {
  const place = pressed;
  pressed = "";
  if (!place || one(".over")) return;
  if (one(".map")) return add(() => (long ? "?mark=" : one("[data-tap]").dataset.tap) + place);
  if (one("[name=verb]")) return add((long ? "flag " : takeVerb() || "go ") + place);
  const [x, y] = place.split(" ").map(Number);
  while (ahead().x !== x) add(ahead().x < x ? "d" : "a");
  while (ahead().y !== y) add(ahead().y < y ? "s" : "w");
}

// The job that a control stands for. Any other control is simply pressed.
/** @param {Field} part */
function use(part) {
  if (part?.matches('button[name=moves],[href^="?"]')) {
    return part.getAttribute("href") ?? part.value;
  }
  part?.focus();
  part?.click();
}

on("keydown", (event) => {
  const { key, code, target, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !key) return;
  if (target.matches("input:not([type=checkbox])")) return key === "Escape" && target.blur();
  if (repeat && key === "Enter") return event.preventDefault();
  // Steps go by the key's position, and commands by its letter where that is Latin.
  const step = "wasd"[ARROWS.indexOf(key)] ?? /^Key([WASD])$/.exec(code)?.[1].toLowerCase();
  if (step && one(".pad") && !one(".over")) {
    event.preventDefault();
    if (!repeat) return add((event.shiftKey && one("[name=verb]") ? "flag " : takeVerb()) + step);
    // A held key only walks over numbers.
    const plain = [...sent, ...waiting].every((job) => /^[wasd]$/.test(String(job)));
    const { cell } = ahead(step);
    if (plain && !event.shiftKey && cell !== ahead().cell && /[\d.@]/.test(cell.textContent)) {
      add(step);
    }
    return;
  }
  const name = (/^Digit/.test(code) && key !== "/" || /[^ -~]/.test(key) ? code.slice(-1) : key)
    .toLowerCase();
  const find = () => one(`[data-key~="${CSS.escape(name)}"]`);
  if (find() || key.startsWith("Arrow") && field && !one(".over")) event.preventDefault();
  if (repeat && (field || sent.length)) return;
  if (!find() && !one(".map")) return;
  // What a key means in the run depends on replies still to come.
  if (!find()?.closest("#controls,aside")) return add(() => use(find()));
  const job = use(find());
  if (job) add(job[0] === "?" ? () => job : job);
});

on("submit", (event) => {
  const button = /** @type {Field} */ (event.submitter);
  if (!event.target.matches("[action$=moves]")) return;
  event.preventDefault();
  const typed = field.dataset.typed = button?.value ? "" : field.value;
  if (typed) field.value = "";
  add(typed ? () => typed : (button.value[1] ? "" : takeVerb()) + button.value);
});

on("click", (event) => {
  const { target } = event;
  if (target.matches('[href^="?"]') && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    add(() => use(target));
  }
  if (target.matches("#steps progress")) {
    add(() => "?turn=" + Math.round(+target.max * event.offsetX / target.offsetWidth));
  }
  if (target.name === "verb") all("[name=verb]").forEach((box) => box.checked &&= box === target);
  if (target.dataset.copy) {
    getSelection()?.selectAllChildren(one(".share"));
    navigator.clipboard?.writeText(one(".share").textContent).then(() =>
      target.textContent = "Copied"
    );
  }
});

// Not clicks, since a press must also be timed.
on("pointerdown", (event) => {
  pressed = field && event.isPrimary ? placeOf(event.target) : "";
  clearTimeout(pressTimer);
  if (event.button === 2) tap(true);
  else pressTimer = +setTimeout(tap, 400, true);
});
on("pointerup", (event) => placeOf(event.target) === pressed ? tap() : pressed = "");
on("pointercancel", () => pressed = "");
on(
  "contextmenu",
  (event) => field && event.target.closest(".board,.map") && event.preventDefault(),
);
on("pageshow", (event) => event.persisted && location.reload());

function watch(url = one("#game").dataset.events) {
  if (!url) return send();
  const stream = new EventSource(url);
  stream.onmessage = ({ data }) => htmx.swap({ ...swap, text: data }).then(() => speak());
  stream.onopen = () => trouble.textContent = "";
  stream.onerror = async () => {
    if (stream.readyState !== 2) return;
    setTimeout(watch, 5000);
    // A refused stream does not say why, so ask.
    const reply = await fetch(url);
    if (reply.ok) reply.body?.cancel();
    else trouble.textContent = await reply.text();
  };
  stream.addEventListener("end", ({ data }) => {
    stream.close();
    trouble.textContent = data;
  });
}
watch();
