/** Turns pixel art, kept as diagrams, into one SVG sheet. */

/** Diagrams by name. Each is 12 lines of 12 characters of the palette; indentation is ignored. */
export type Pictures = Readonly<Record<string, string>>;

/** The width and height of a picture, in pixels. */
const SIZE = 12;

const TRANSPARENT = ".";

/**
 * The colour of each character in a diagram, where `.` is transparent. A capital is the shade of
 * its small letter. Light falls from the top left, and a dark outline around bright fills lets one
 * picture stand on both a dark floor and a pale one.
 */
const PALETTE: Readonly<Record<string, string>> = {
  "#": "#2a1c33", // outline
  w: "#fffdf2", // white
  s: "#c0c6d8", // steel
  S: "#7b7a96",
  y: "#ffe45c", // gold
  Y: "#f59e23",
  b: "#c07a3e", // brown
  B: "#7d4628",
  r: "#f74f45", // red
  R: "#b02443",
  g: "#8fdc4f", // green
  G: "#3b9447",
  c: "#72e2f7", // blue
  C: "#2f86e0",
  p: "#c088f5", // purple
  P: "#7d4bc2",
  f: "#ffcfa3", // skin
  "*": "#ffb83059", // lamplight, which like the next two lets the floor show through
  "+": "#ffffff1a", // a lit edge
  "-": "#00000026", // a shadow
};

/** The rows of a diagram. Throws unless they are a square of the palette's characters. */
function rowsOf(name: string, diagram: string): string[] {
  const rows = diagram.trim().split("\n").map((row) => row.trim());
  const fault = (detail: string): Error => new Error(`The picture "${name}" ${detail}.`);
  if (rows.length !== SIZE) throw fault(`has ${rows.length} rows, not ${SIZE}`);
  for (const [y, row] of rows.entries()) {
    const unknown = [...row].find((pixel) => pixel !== TRANSPARENT && !(pixel in PALETTE));
    if (unknown) throw fault(`has the unknown colour "${unknown}" in row ${y + 1}`);
    if (row.length !== SIZE) throw fault(`has ${row.length} pixels in row ${y + 1}, not ${SIZE}`);
  }
  return rows;
}

/** Path data for the pixels of one colour, a rectangle for each horizontal run. */
function pathOf(rows: readonly string[], colour: string): string {
  let path = "";
  let penX = 0;
  let penY = 0;
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, index: x } of row.matchAll(/(.)\1*/g)) {
      if (run[0] !== colour) continue;
      // Relative moves repeat, so they compress far better than absolute ones.
      path += `m${x - penX} ${y - penY}h${run.length}v1h-${run.length}z`;
      penX = x;
      penY = y;
    }
  }
  return path;
}

/** An SVG of the pictures in one horizontal strip, in key order. Throws on a faulty diagram. */
export function sheetOf(pictures: Pictures): string {
  const diagrams = Object.entries(pictures).map(([name, diagram]) => rowsOf(name, diagram));
  const strip = Array.from({ length: SIZE }, (_, y) => diagrams.map((rows) => rows[y]).join(""));
  const paths = Object.entries(PALETTE).map(([colour, fill]) => {
    const path = pathOf(strip, colour);
    return path && `<path fill="${fill}" d="${path}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE * diagrams.length} ${SIZE}"` +
    ` shape-rendering="crispEdges" preserveAspectRatio="none">${paths.join("")}</svg>`;
}
