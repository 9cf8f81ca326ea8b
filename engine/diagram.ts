/** What the games' diagrams share. */

/** A diagram's lines, which are parted by line ends or `/`, without the spaces around them. */
export function linesOf(diagram: string): string[] {
  return diagram.split(/[\r\n/]+/).map((line) => line.trim()).filter((line) => line !== "");
}
