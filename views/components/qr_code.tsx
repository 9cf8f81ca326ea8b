/** A QR code as inline SVG. */
import type { Child } from "hono/jsx";

/** A code's rows, margin included. A dark module is true. */
export type Modules = readonly (readonly boolean[])[];

const PIXELS_PER_MODULE = 5;

/** The blank margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Few pages have a code, so a start does not wait for the encoder to load. */
export async function qrOf(text: string): Promise<Modules> {
  const { encode } = await import("uqr");
  return encode(text, { ecc: "M", border: QUIET_ZONE }).data;
}

/** Black on white in every theme, since not every scanner reads a negative. */
export function QrCode({ modules, label }: { modules: Modules; label: string }): Child {
  const size = modules.length;
  const squares = modules.flatMap((row, y) =>
    row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={label}
      width={size * PIXELS_PER_MODULE}
      height={size * PIXELS_PER_MODULE}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
