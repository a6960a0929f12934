import stringWidth from "string-width";

const GAP = "  ";

/** Sets items side by side in as few rows as they fit, and splits none. */
export function flow(items: string[], columns: number): string[] {
  const rows: string[] = [];
  for (const item of items) {
    const joined = `${rows.at(-1)}${GAP}${item}`;
    if (rows.length > 0 && stringWidth(joined) <= columns) rows[rows.length - 1] = joined;
    else rows.push(item);
  }
  return rows;
}
