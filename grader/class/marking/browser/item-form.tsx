// Makes, edits or deletes a rubric item. Each change reaches every submission that has the item.
import { useState, type ReactNode } from "react";
import { signed } from "../../../util/text/signed.js";
import { counted } from "../../../util/text/counted.js";
import type { RubricItem } from "../../policy/marks/log/actions.js";
import { LONGEST_TITLE } from "../../policy/marks/log/limits.js";
import { useMarking } from "./marking-context.js";
import { Dialog } from "./dialog.js";
import { PriceFields, priceIn, typedPrice } from "./price-fields.js";
import { submitOnEnter } from "./submit-on-enter.js";

interface Props {
  /** Without one, a new item is made. */
  item?: RubricItem;
  firstTitle?: string;
  onMade?(item: RubricItem): void;
  onClose(): void;
}

export function ItemForm({ item, firstTitle = "", onMade, onClose }: Props): ReactNode {
  const { overview, act, say } = useMarking();
  const { criteria, items: courseItems } = overview.settings;
  const [title, setTitle] = useState(item?.title ?? firstTitle);
  const [typed, setTyped] = useState(typedPrice(item, criteria));
  const users = counted(overview.uses.get(item?.id ?? "") ?? 0, "submission");
  const startsAtPoints = item !== undefined || firstTitle !== "";

  const save = (): void => {
    const price = priceIn(typed, criteria);
    if (price === undefined || title.trim() === "") return;
    const fields = { title: title.trim(), ...price };
    const id = item?.id ?? crypto.randomUUID().slice(0, 13);
    act({ do: "item", item: id, ...fields, over: courseItems.find((each) => each.id === id) });
    onClose();
    if (item) say(`“${fields.title}” is now ${signed(price.points)}, on ${users}.`);
    else onMade?.({ id, ...fields });
  };
  const remove = ({ id, title }: RubricItem): void => {
    act({ do: "remove", target: id });
    say(`Deleted “${title}”, and took it off ${users}. Press z to undo that.`);
    onClose();
  };
  return (
    <Dialog title={item ? "Edit a rubric item" : "New rubric item"} onClose={onClose}>
      <form onKeyDown={submitOnEnter} onSubmit={(event) => (event.preventDefault(), save())}>
        <label>
          What the student reads
          <input
            className="field"
            required
            autoComplete="off"
            dir="auto"
            maxLength={LONGEST_TITLE}
            data-first={!startsAtPoints || undefined}
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
        </label>
        <PriceFields typed={typed} onChange={setTyped} isFirst={startsAtPoints} />
        {item && <p>A change reaches everyone who has it: {users} so far.</p>}
        <div className="buttons">
          <button className="button primary">
            Save <kbd>Enter</kbd>
          </button>
          {item && (
            <button type="button" className="button failed" onClick={() => remove(item)}>
              Delete the item
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
