/** What a browser has painted. */

/** The pixels of an element, as rows of `[red, green, blue]`. */
export async function pixelsOf(locator) {
  const png = await locator.screenshot({ animations: "disabled" });
  return locator.page().evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    return Array.from(
      { length: height },
      (_, y) =>
        Array.from({ length: width }, (_, x) => {
          const at = 4 * (y * width + x);
          return [...data.slice(at, at + 3)];
        }),
    );
  }, [...png]);
}

/** The words of an element as they are painted: without hidden parts, and with what the styles add. */
export function paintedWords(locator) {
  return locator.evaluate((root) => {
    function wordsIn(node) {
      if (node.nodeType === Node.TEXT_NODE) return node.data;
      if (getComputedStyle(node).display === "none") return "";
      const { content } = getComputedStyle(node, "::before");
      return (content.startsWith('"') ? JSON.parse(content) : "") +
        [...node.childNodes].map(wordsIn).join("");
    }
    return wordsIn(root).replace(/\s+/g, " ").trim();
  });
}

/** An element's computed style, or that of its pseudo-element. */
export function styleOf(locator, property, pseudo) {
  return locator.evaluate(
    (element, [property, pseudo]) => getComputedStyle(element, pseudo)[property],
    [property, pseudo],
  );
}
