// How far the class is marked, by whom and how strictly, and how often each rubric item is used.
import { useState, type ReactNode } from "react";
import { signed } from "../../../util/text/signed.js";
import { counted } from "../../../util/text/counted.js";
import type { RubricItem } from "../../policy/marks/log/actions.js";
import { isMarked, needsAnotherLook } from "../overview.js";
import { DealForm } from "./deal-form.js";
import { useMarking } from "./marking-context.js";
import { ItemForm } from "./item-form.js";
import { MarkersTable } from "./markers-table.js";
import { RouteLink } from "./route-link.js";

export function ProgressScreen(): ReactNode {
  const { overview, act, say } = useMarking();
  const { rows, items, uses, passes, withoutWork, settings } = overview;
  const [editing, setEditing] = useState<RubricItem>();
  const again = rows.filter(needsAnotherLook).length;
  return (
    <main className="sheet">
      <h1>Progress</h1>
      <p>
        {rows.filter(isMarked).length} of {counted(rows.length, "submission")} marked.{" "}
        {again > 0 && <RouteLink to={{ screen: "students", show: "again" }}>{again} to look at again.</RouteLink>}{" "}
        {withoutWork > 0 && (
          <span className="quiet">{counted(withoutWork, "student has", "students have")} no graded code to mark.</span>
        )}
      </p>
      <MarkersTable />
      {settings.markers.length === 0 && <DealForm />}

      {items.size > 0 && (
        <>
          <h2>Rubric</h2>
          <table>
            <thead>
              <tr>
                <th>Item</th>
                <th className="roomy">Counts on</th>
                <th className="figure">Points</th>
                <th className="figure">Used on</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {[...items.values()].map((item) => (
                <tr key={item.id}>
                  <th scope="row">
                    <RouteLink to={{ screen: "students", show: `item ${item.id}` }}>
                      <bdi>{item.title}</bdi>
                    </RouteLink>
                  </th>
                  <td className="roomy">
                    {settings.criteria.find(({ id }) => id === item.criterion)?.title ?? "The total"}
                  </td>
                  <td className="figure">{signed(item.points)}</td>
                  <td className="figure">{uses.get(item.id)}</td>
                  <td className="figure">
                    <button className="plain" aria-label={`Edit ${item.title}`} onClick={() => setEditing(item)}>
                      Edit
                    </button>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}

      {passes.length > 0 && <h2>Checks counted as passed</h2>}
      {passes.map(({ id, by, reason, scope, student, checks: [{ name }, ...others] }) => (
        <div key={id} className="card heading">
          <p>
            <b dir="auto">{reason}</b>
            <br />
            <span className="quiet">
              {by} passed “{name}”{others.length > 0 && ` and ${others.length} more`} for{" "}
              {rows.find(({ key }) => key === student)?.label ?? "a student who has left"}
              {scope !== "student" && ", and for all who share the cause"}.
            </span>
          </p>
          <button
            className="plain"
            onClick={() => (act({ do: "remove", target: id }), say("Those checks count again."))}
          >
            Remove
          </button>
        </div>
      ))}
      {editing && <ItemForm item={editing} onClose={() => setEditing(undefined)} />}
    </main>
  );
}
