// The columns of a table of students, and the rows that an address asks for.
import type { ReactNode } from "react";
import { matcherFor, searchText } from "../../../../ui/search.js";
import type { Address } from "./address.js";
import type { ListedStudent } from "./listed-student.js";

export interface Column<Row> {
  key: string;
  label: string;
  /** Goes under the label. */
  note?: string;
  /** More about it, for a tooltip. */
  title?: string;
  className?: string;
  /** What it is sorted by. Text is searched too. */
  valueOf(row: Row): string | number;
  /** The value, unless this is given. */
  cellOf?(row: Row): ReactNode;
  classOf?(row: Row): string | undefined;
}

/** The columns of ids and sections, where the class has any to show. */
export function identityColumns(students: ListedStudent[]): Column<ListedStudent>[] {
  const columns: Column<ListedStudent>[] = [];
  if (students.some(({ id, name }) => id !== name)) {
    columns.push({ key: "id", label: "Id", className: "words detail", valueOf: ({ id }) => id });
  }
  if (sectionsOf(students).length > 0) {
    columns.push({ key: "section", label: "Section", className: "words detail", valueOf: (row) => row.section ?? "" });
  }
  return columns;
}

const collator = new Intl.Collator("en", { numeric: true });

export function sectionsOf(students: ListedStudent[]): string[] {
  return [...new Set(students.flatMap(({ section }) => section ?? []))].sort(collator.compare);
}

export function rowsAt<Row extends ListedStudent>(address: Address, rows: Row[], columns: Column<Row>[]): Row[] {
  const { search, section, sort } = address;
  const matches = matcherFor(search ?? "");
  const textOf = (row: Row): string =>
    searchText(
      columns
        .map(({ valueOf }) => valueOf(row))
        .filter((value) => typeof value === "string")
        .join(" "),
    );
  const listed = rows.filter((row) => (!section || row.section === section) && (!search || matches(textOf(row))));

  const column = columns.find(({ key }) => key === sort?.replace(/^-/, ""));
  if (column === undefined) return listed;
  const direction = sort === column.key ? 1 : -1;
  return listed.sort((one, other) => {
    const [a, b] = [column.valueOf(one), column.valueOf(other)];
    return (
      direction *
      (typeof a === "number" ? Number(a > Number(b)) - Number(a < Number(b)) : collator.compare(a, String(b)))
    );
  });
}
