// Every submission, to search and to filter.
import { useMemo, useState, type KeyboardEvent, type ReactNode } from "react";
import { matcherFor, searchText } from "../../../ui/search.js";
import { counted } from "../../../util/text/counted.js";
import { hasItem, isMarked, needsAnotherLook, type Overview, type Row } from "../overview.js";
import { useMarking } from "./marking-context.js";
import { RouteLink } from "./route-link.js";
import { StatusTag } from "./status-tag.js";
import type { Route } from "./use-route.js";

const PAGE_SIZE = 100;

export function StudentsScreen({ route, onShow }: { route: Route; onShow(show: string): void }): ReactNode {
  const { overview, go } = useMarking();
  const { rows, submissions } = overview;
  const [query, setQuery] = useState("");
  const [most, setMost] = useState(PAGE_SIZE);
  const searched = useMemo(
    () =>
      new Map(submissions.map(({ key, label, ids, section }) => [key, searchText([label, ids, section].join(" "))])),
    [submissions],
  );
  const filters = filtersOf(overview);
  const filter = filters.find(({ id }) => id === route.show) ?? filters[0];
  const matches = matcherFor(query);
  const found = rows.filter((row) => filter.fits(row) && matches(searched.get(row.key)!));
  const hasSections = rows.some(({ section }) => section);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const { key, target, currentTarget } = event;
    if (target instanceof HTMLSelectElement) return;
    const stops = [...currentTarget.querySelectorAll<HTMLElement>("input, tbody a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (step) stops[stops.indexOf(target as HTMLElement) + step]?.focus();
    else if (key === "Escape") go({ screen: "work", key: route.key });
    else if (key === "Enter" && target === stops[0] && found.length > 0) go({ screen: "work", key: found[0].key });
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <main className="sheet" onKeyDown={onKeyDown}>
      <h1>Students</h1>
      <div className="fields">
        <label className="wide">
          Search
          <input
            className="field"
            autoFocus
            placeholder="Enter opens the first. Esc goes back."
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
        </label>
        <label>
          Show
          <select className="field" value={filter.id} onChange={({ target }) => onShow(target.value)}>
            {filters.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p className="quiet" role="status">
        {counted(found.length, "submission")}
      </p>
      {found.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Student</th>
              {hasSections && <th className="roomy">Section</th>}
              <th className="roomy">Marker</th>
              <th>Status</th>
              <th className="figure">Score</th>
            </tr>
          </thead>
          <tbody>
            {found.slice(0, most).map(({ key, label, ids, section, marker, status, score }) => (
              <tr key={key}>
                <th scope="row">
                  <RouteLink to={{ screen: "work", key }}>
                    <bdi>{label}</bdi>
                  </RouteLink>{" "}
                  {ids !== label && <bdi className="quiet">{ids}</bdi>}
                </th>
                {hasSections && <td className="roomy">{section}</td>}
                <td className="roomy">{marker}</td>
                <td>
                  <StatusTag status={status} />
                </td>
                <td className="figure">{score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {found.length > most && (
        <button className="button" onClick={() => setMost(Infinity)}>
          Show the other {found.length - most}
        </button>
      )}
    </main>
  );
}

function filtersOf({ rows, items }: Overview): { id: string; label: string; fits(row: Row): boolean }[] {
  const markers = [...new Set(rows.flatMap(({ marker }) => marker ?? []))].sort();
  return [
    { id: "all", label: "Everyone", fits: () => true },
    { id: "unmarked", label: "Left to mark", fits: (row) => !isMarked(row) },
    { id: "again", label: "To look at again", fits: needsAnotherLook },
    ...markers.map((name) => ({
      id: `marker ${name}`,
      label: `Marker: ${name}`,
      fits: (row: Row) => row.marker === name,
    })),
    ...[...items.values()].map(({ id, title }) => ({
      id: `item ${id}`,
      label: `Item: ${title}`,
      fits: (row: Row) => hasItem(row, id),
    })),
  ];
}
