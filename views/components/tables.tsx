/** The two kinds of table that pages use. */
import type { Child } from "hono/jsx";

/** A two-column table of terms and their meanings, for legends and keys. */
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

/** A table with a header row. Its children are the body's rows. */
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
