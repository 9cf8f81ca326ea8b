/** A QR code as inline SVG. */
import type { Child } from "hono/jsx";

/**
 * A QR code's rows, including the margin. Its squares are called modules, and a dark one is true.
 */
export type Modules = readonly (readonly boolean[])[];

const PIXELS_PER_MODULE = 5;

/** The blank margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Encodes `text`. Few pages have a QR code, so the encoder is loaded on first use. */
export async function qrOf(text: string): Promise<Modules> {
  const { encode } = await import("uqr");
  return encode(text, { ecc: "M", border: QUIET_ZONE }).data;
}

/**
 * Draws a QR code. It is black on white in every theme, since some scanners cannot read a negative.
 */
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
