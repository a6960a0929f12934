// The tables of `test.each` and `describe.each`.
import { stringify } from "jest-matcher-utils";

export interface Row {
  title: string;
  args: unknown[];
}

/** `cells` are the values of a table that is written as a tagged template. */
export function rowsOf(table: Iterable<unknown>, cells: unknown[], title: string): Row[] {
  const rows = Array.isArray(table) && "raw" in table ? templateRows(table[0], cells) : [...table];
  const areLists = rows.every((row) => Array.isArray(row));
  return rows.map((row, index) => {
    const args = areLists ? (row as unknown[]) : [row];
    return { title: titleOf(title, args, index), args };
  });
}

function templateRows(heading: string, cells: unknown[]): object[] {
  const names = heading.split("|").map((name) => name.trim());
  return Array.from({ length: cells.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  );
}

function titleOf(title: string, args: unknown[], index: number): string {
  const plain = (value: unknown): string => (typeof value === "string" ? value : stringify(value));
  let next = 0;
  return title.replace(/%[sdifjoOp#$%]|\$#|\$\w+(\.\w+)*/g, (placeholder) => {
    if (placeholder === "%%") return "%";
    if (placeholder === "%$") return String(index + 1);
    if (placeholder.endsWith("#")) return String(index);
    if (placeholder.startsWith("$")) {
      const keys = placeholder.slice(1).split(".");
      if (!(keys[0] in Object(args[0]))) return placeholder;
      return plain(keys.reduce((value, key) => Object(value)[key], args[0]));
    }
    if (next >= args.length) return placeholder;
    const value = args[next++];
    if (placeholder === "%j") return String(JSON.stringify(value));
    return /[poO]/.test(placeholder) ? stringify(value) : plain(value);
  });
}
