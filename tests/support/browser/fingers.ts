/** Touches that Playwright has no method for. */

export async function middleOf({ page }, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Puts a finger down, and gives the functions that move it and lift it. */
export async function touchAt({ context, page }, [x, y]) {
  const session = await context.newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  return {
    moveBy: (dx, dy) => touch("touchMove", [{ x: x + dx, y: y + dy }]),
    lift: () => touch("touchEnd", []),
  };
}

export async function swipe(table, from, [dx, dy]) {
  const finger = await touchAt(table, from);
  for (const part of [0.5, 1]) await finger.moveBy(dx * part, dy * part);
  await finger.lift();
}
