import assert from "node:assert/strict";
import { MAX_JOBS, Scheduler, TooMuchWork } from "../../app/scheduler.ts";
import { times } from "../support/games/runs.ts";

/** Work of `count` steps, each longer than a slice, that notes its name at every one. */
function* slow(name, count, order) {
  for (let step = 0; step < count; step++) {
    if (step > 0) yield;
    for (const until = performance.now() + 3; performance.now() < until;);
    order.push(name);
  }
  return name;
}

Deno.test("other events are let in between any two long steps", async () => {
  const order = [];
  const ticking = setInterval(() => order.push("-"), 1);
  assert.equal(await new Scheduler().paceFor("a")(slow("x", 5, order)), "x");
  clearInterval(ticking);
  assert.match(order.join(""), /^x(-+x){4}$/);
});

Deno.test("a visitor with many requests gets no more turns than one with a single request", async () => {
  const [scheduler, order] = [new Scheduler(), []];
  const greedy = times(5, () => scheduler.paceFor("greedy")(slow("g", 2, order)));
  await Promise.all([...greedy, scheduler.paceFor("modest")(slow("m", 3, order))]);
  assert.equal(order.join(""), "ggmgmgmgggggg");
});

Deno.test("work that throws, or is one too many, fails alone", async () => {
  const pace = new Scheduler().paceFor("a");
  await assert.rejects(pace(slow("x", 1, null)), TypeError);
  const jobs = [pace(slow("x", 2, [])), ...times(MAX_JOBS - 1, () => pace(slow("x", 0, [])))];
  await assert.rejects(pace(slow("x", 0, [])), TooMuchWork);
  assert.equal((await Promise.all(jobs)).length, MAX_JOBS);
});
