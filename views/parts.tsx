/** Pieces that every game's screen is built from. */
import type { Child } from "hono/jsx";
import { capitalised } from "./format.ts";

/** A row of labelled figures above the board. */
export function Status(
  { figures, children }: { figures: Readonly<Record<string, Child>>; children?: Child },
): Child {
  return (
    <p class="status">
      {Object.entries(figures).map(([label, value]) => (
        <span>
          {label} <b>{value}</b>
          {" "}
        </span>
      ))}
      {children}
    </p>
  );
}

/** A two-column list for legends and keys. */
export function Terms({ rows }: { rows: readonly (readonly [Child, Child])[] }): Child {
  return (
    <table class="terms">
      {rows.map(([term, meaning]) => (
        <tr>
          <th scope="row">{term}</th>
          <td>{meaning}</td>
        </tr>
      ))}
    </table>
  );
}

/** A game's keys, followed by those that every game has. */
export function Keys({ rows }: { rows: readonly (readonly [string, string])[] }): Child {
  const all = [
    ...rows,
    ["L", "Read out the status and surroundings"],
    ["/", "Command line; Esc leaves it"],
    ["?", "Show or hide this help"],
  ];
  return <Terms rows={all.map(([keys, meaning]) => [<kbd>{keys}</kbd>, meaning])} />;
}

/** A titled table with a header row. */
export function Table(
  { columns, children }: { columns: readonly string[]; children: Child },
): Child {
  return (
    <table class="list">
      <thead>
        <tr>{columns.map((column) => <th scope="col">{column}</th>)}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** What sets one mode apart, or each of them if none is given. */
export function ModeLines(
  { lines, mode }: { lines: Readonly<Record<string, string>>; mode?: string },
): Child {
  return Object.entries(lines).filter(([name]) => (mode ?? name) === name).map(([name, line]) => (
    <p>
      <b>{capitalised(name)}.</b> {line}
    </p>
  ));
}
