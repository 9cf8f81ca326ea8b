import assert from "node:assert/strict";
import { CircuitBreaker, MAX_IN_FLIGHT } from "../../store/kv/circuit_breaker.ts";
import { times } from "../support/games/runs.ts";
import { stopClock } from "../support/timers.ts";

Deno.test("while a call is overdue no more are sent, and any answer from KV lets them through again", async () => {
  using _clock = stopClock();
  const { promise: answer, resolve } = Promise.withResolvers();
  const sent = { calls: 0, probes: 0 };
  const breaker = new CircuitBreaker(() => (sent.probes++, answer), 30);
  const call = () => breaker.run(() => (sent.calls++, answer));

  await Promise.all(times(100, () => assert.rejects(call(), /no answer within 30 ms/)));
  await Promise.all(times(100, () => assert.rejects(call(), /an earlier call is overdue/)));
  assert.deepEqual(sent, { calls: MAX_IN_FLIGHT, probes: 1 });
  resolve("back");
  assert.deepEqual([await call(), sent.calls], ["back", MAX_IN_FLIGHT + 1]);
});

Deno.test("a call that never ends does not keep a working database shut", async () => {
  const breaker = new CircuitBreaker(() => Promise.resolve(), 30);
  await assert.rejects(breaker.run(() => new Promise(() => {})), /does not answer/);
  assert.equal(await breaker.run(() => Promise.resolve("open")), "open");
});
