// The whole class, to sort and search. The first column names the student.
import { createContext, use, type ReactNode } from "react";
import { NavigationContext } from "./address.js";
import { rowsAt, sectionsOf, type Column } from "./columns.js";
import type { ListedStudent } from "./listed-student.js";
import { TableFilters } from "./table-filters.js";
import { TableRow } from "./table-row.js";
import { useToggle } from "./use-toggle.js";
import { Wrappable } from "./wrappable.js";

/** Laying out thousands of rows takes seconds. Sorting, searching and printing still take in every row. */
const ROWS_AT_FIRST = 300;

export const PrintingContext = createContext(false);

interface Props<Row> {
  rows: Row[];
  /** The same array at each drawing, so that rows are not drawn again. */
  columns: Column<Row>[];
}

export function StudentTable<Row extends ListedStudent>({ rows, columns }: Props<Row>): ReactNode {
  const { address, change } = use(NavigationContext);
  const [isWhole, showWhole] = useToggle("all-rows");
  const listed = rowsAt(address, rows, columns);
  const shown = use(PrintingContext) || isWhole ? listed : listed.slice(0, ROWS_AT_FIRST);
  const { sort } = address;
  return (
    <>
      <TableFilters sections={sectionsOf(rows)} listed={listed.length} total={rows.length} />
      <div className="card scrolls" tabIndex={0} role="region" aria-label="Each student's scores">
        <table id="class" className="grid">
          <thead>
            <tr>
              {columns.map(({ key, label, note, title, className }) => (
                <th
                  key={key}
                  scope="col"
                  className={className}
                  title={title}
                  aria-sort={sort === key ? "ascending" : sort === `-${key}` ? "descending" : undefined}
                >
                  <button onClick={() => change({ sort: sort === key ? `-${key}` : key })}>
                    <Wrappable name={label} />
                  </button>
                  {note !== undefined && <small>{note}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <TableRow key={row.id} row={row} columns={columns} />
            ))}
          </tbody>
        </table>
        {listed.length === 0 && <p className="quiet">No student matches.</p>}
      </div>
      {listed.length > ROWS_AT_FIRST && (
        <button className="button show-all" onClick={showWhole}>
          {isWhole ? `Show only the first ${ROWS_AT_FIRST}` : `Show all ${listed.length.toLocaleString("en")}`}
        </button>
      )}
    </>
  );
}
