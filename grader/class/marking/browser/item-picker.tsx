// Finds a rubric item by its words or its digit.
import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { matcherFor, searchText } from "../../../ui/search.js";
import { signed } from "../../../util/text/signed.js";
import type { RubricItem } from "../../policy/marks/log/actions.js";
import { LONGEST_TITLE } from "../../policy/marks/log/limits.js";
import { useMarking } from "./marking-context.js";
import { Dialog } from "./dialog.js";
import { ITEM_KEYS } from "./use-keyed-items.js";

interface Props {
  title: string;
  onPick(item: RubricItem): void;
  /** Offers to make an item of what was typed. */
  onNew(title: string): void;
  onClose(): void;
}

export function ItemPicker({ title, onPick, onNew, onClose }: Props): ReactNode {
  const { overview, keyedItems } = useMarking();
  const [query, setQuery] = useState("");
  const [at, setAt] = useState(0);
  const id = useId();
  const keyOf = (item: RubricItem): string | undefined => ITEM_KEYS[keyedItems.indexOf(item.id)];
  const all = [...overview.items.values()];
  const byKey = all.filter((item) => keyOf(item) === query);
  const found = byKey.length > 0 ? byKey : all.filter((item) => matcherFor(query)(searchText(item.title)));
  const choices = [...found, undefined];
  const choose = (item: RubricItem | undefined): void => (item ? onPick(item) : onNew(query.trim()));

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined && (event.key !== "Enter" || event.nativeEvent.isComposing)) return;
    event.preventDefault();
    event.stopPropagation();
    if (step === undefined) choose(choices[at]);
    else setAt((at + step + choices.length) % choices.length);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <input
        className="field"
        data-first
        role="combobox"
        aria-label="Words of the item, or its digit"
        placeholder="Words of the item, or its digit"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={`${id}-${at}`}
        maxLength={LONGEST_TITLE}
        value={query}
        onChange={({ target }) => (setQuery(target.value), setAt(0))}
        onKeyDown={onKeyDown}
      />
      <ul id={id} role="listbox" aria-label="Rubric items" className="choices">
        {choices.map((item, index) => (
          <li
            key={item?.id ?? ""}
            id={`${id}-${index}`}
            className="item"
            role="option"
            aria-selected={index === at}
            ref={index === at ? (element) => void element?.scrollIntoView({ block: "nearest" }) : undefined}
            onClick={() => choose(item)}
          >
            <kbd>{item ? (keyOf(item) ?? "/") : "+"}</kbd>
            <span dir="auto">
              {item?.title ?? (query.trim() === "" ? "Make a new item" : `Make “${query.trim()}”`)}
            </span>
            {item && <b>{signed(item.points)}</b>}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
