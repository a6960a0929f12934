// The rubric, with the items that this submission has, and the scores that they come to.
import type { ReactNode } from "react";
import { signed } from "../../../util/text/signed.js";
import type { RubricItem } from "../../policy/marks/log/actions.js";
import { hasItem, type Row } from "../overview.js";
import { useMarking } from "./marking-context.js";
import { ITEM_KEYS } from "./use-keyed-items.js";

interface Props {
  row: Row;
  /** Where the cursor is, in words. */
  where: string;
  onToggle(item: RubricItem): void;
  /** Without an item, it is for a new one. */
  onEdit(item?: RubricItem): void;
  onComment(): void;
}

export function RubricPane({ row, where, onToggle, onEdit, onComment }: Props): ReactNode {
  const { overview, keyedItems } = useMarking();
  const { criteria } = overview.settings;
  const items = [...overview.items.values()];
  const list = (some: RubricItem[]): ReactNode =>
    some.length > 0 && (
      <ul>
        {some.map((item) => (
          <li key={item.id}>
            <button className="item" aria-pressed={hasItem(row, item.id)} onClick={() => onToggle(item)}>
              <kbd>{ITEM_KEYS[keyedItems.indexOf(item.id)] ?? "/"}</kbd>
              <span dir="auto">{item.title}</span>
              <b>{signed(item.points)}</b>
            </button>
            <button className="plain" aria-label={`Edit ${item.title}`} onClick={() => onEdit(item)}>
              Edit
            </button>
          </li>
        ))}
      </ul>
    );
  const onTotal = items.filter(({ criterion }) => !criteria.some(({ id }) => id === criterion));
  return (
    // A click leaves the focus in the code, where Enter finishes the submission.
    <section className="rubric-pane" aria-label="Rubric" onMouseDown={(event) => event.preventDefault()}>
      <div className="heading">
        <h2>Rubric</h2>
        <span className="quiet">for {where}</span>
      </div>
      {criteria.map(({ id, title, points, countsUp, extraCredit }) => (
        <div key={id} className="group">
          <div className="heading">
            <h3>
              {title} {extraCredit && <span className="tag">extra credit</span>}
            </h3>
            <span className="points">
              {row.scores.has(id) ? <b>{row.scores.get(id)}</b> : countsUp ? 0 : points} / {points}
            </span>
          </div>
          {Object.hasOwn(row.inSheets, id) && <p className="quiet">A marks sheet gives this {row.inSheets[id]}.</p>}
          {list(items.filter(({ criterion }) => criterion === id))}
        </div>
      ))}
      {(onTotal.length > 0 || row.hand.onTotal !== 0) && (
        <div className="group">
          <div className="heading">
            <h3>On the total</h3>
            <span className="points">{signed(row.hand.onTotal)}</span>
          </div>
          {list(onTotal)}
        </div>
      )}
      {items.length === 0 && (
        <p className="quiet">
          There are no items yet. An item is a remark with its points. Make it once, and then a digit gives it to any
          student.
        </p>
      )}
      <div className="buttons">
        <button className="button" onClick={() => onEdit()}>
          New item <kbd>i</kbd>
        </button>
        <button className="button" onClick={onComment}>
          Comment <kbd>c</kbd>
        </button>
      </div>
    </section>
  );
}
