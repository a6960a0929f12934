// The search box and the choice of section, above a table of students.
import { use, type ReactNode } from "react";
import { NavigationContext } from "./address.js";

interface Props {
  sections: string[];
  listed: number;
  total: number;
}

export function TableFilters({ sections, listed, total }: Props): ReactNode {
  const { address, change } = use(NavigationContext);
  const { search = "", section = "" } = address;
  // The address fills these in. A browser that put back an earlier value would show it over the wrong rows.
  return (
    <div className="filters">
      <input
        type="search"
        className="field"
        aria-label="Search the students"
        placeholder="Search by name, id or remark"
        autoComplete="off"
        value={search}
        onChange={({ target }) => change({ search: valueIn(target) })}
      />
      {sections.length > 0 && (
        <select
          className="field"
          aria-label="Section"
          autoComplete="off"
          value={section}
          onChange={({ target }) => change({ section: valueIn(target) })}
        >
          <option value="">All sections</option>
          {sections.map((each) => (
            <option key={each} value={each}>
              Section {each}
            </option>
          ))}
        </select>
      )}
      <span id="shown" className="quiet" role="status">
        {(search || section) && `${listed} of ${total}`}
      </span>
    </div>
  );
}

/** This file is also compiled for Node, where elements have no types. */
function valueIn(field: object): string {
  return (field as { value: string }).value;
}
