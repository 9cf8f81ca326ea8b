/** Compares a patched page with a fresh load of it. */

/** `#run` as the page has it, and as a fresh load gives it, with attributes in one order. */
export async function bothRuns({ page }) {
  // Playwright passes one string much faster than thousands of small arrays.
  const json = await page.evaluate(async () => {
    const fresh = new DOMParser().parseFromString(
      await (await fetch(location)).text(),
      "text/html",
    );
    const shapeOf = (node) =>
      node.data ??
        [
          node.tagName,
          // The marker of a waiting press leaves an empty class on a tile that has not changed.
          [...node.attributes].map(({ name, value }) => `${name}=${value}`)
            // Only a patch knows where the hero slides in from.
            .map((text) => text.replace(/^class=me( [xy]-?\d)+/, "class=me")).filter((text) =>
              text !== "class="
            ).sort(),
          ...[...node.childNodes].map(shapeOf),
        ];
    return JSON.stringify([document, fresh].map((page) => shapeOf(page.querySelector("#run"))));
  });
  return JSON.parse(json);
}
