// One student's row. It is drawn once, however the table is sorted or searched.
import { memo, type ReactNode } from "react";
import type { Column } from "./columns.js";

function Row<Student>({ row, columns }: { row: Student; columns: Column<Student>[] }): ReactNode {
  return (
    <tr>
      {columns.map(({ key, className, valueOf, cellOf = valueOf, classOf }, index) =>
        index === 0 ? (
          <th key={key} scope="row">
            {cellOf(row)}
          </th>
        ) : (
          <td key={key} className={classOf?.(row) ?? className}>
            {cellOf(row)}
          </td>
        ),
      )}
    </tr>
  );
}

export const TableRow = memo(Row) as typeof Row;
