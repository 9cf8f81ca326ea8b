/** Plurals and lists, as every message words them. */
import assert from "node:assert/strict";
import { counted, listed } from "../../engine/text.ts";

Deno.test("only a count of one is singular, and digits are not grouped", () => {
  assert.deepEqual(
    [0, 1, 2, 21, 1000].map((count) => counted(count, "move")),
    ["0 moves", "1 move", "2 moves", "21 moves", "1000 moves"],
  );
});

Deno.test("a list has no comma before its last item", () => {
  assert.deepEqual(
    [[], ["a"], ["a", "b"], ["a", "b", "c"]].map((items) => listed(items)),
    ["", "a", "a and b", "a, b and c"],
  );
  assert.equal(listed(["3", "4", "9"], "or"), "3, 4 or 9");
});
