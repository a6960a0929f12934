// A comment that is being written. Its draft outlives a closed tab.
import { useState, type ReactNode } from "react";
import type { DraftOf } from "../../policy/marks/log/actions.js";
import { LONGEST_COMMENT } from "../../policy/marks/log/limits.js";
import { useMarking } from "./marking-context.js";
import { PriceFields, priceIn, typedPrice } from "./price-fields.js";
import { recall, remember } from "./storage.js";
import { submitOnEnter } from "./submit-on-enter.js";

export type Comment = Pick<DraftOf<"annotate">, "text" | "points" | "criterion">;

interface Props {
  /** Names the place that it is for. */
  draftName: string;
  editing?: Comment;
  onSave(comment: Comment): void;
  onClose(): void;
}

export function CommentForm({ draftName, editing, onSave, onClose }: Props): ReactNode {
  const { criteria } = useMarking().overview.settings;
  const [text, setText] = useState(recall<string>(draftName) ?? editing?.text ?? "");
  const [typed, setTyped] = useState(typedPrice(editing, criteria));
  const price = priceIn(typed, criteria);
  const needsText = Boolean(price?.points);
  const save = (): void => {
    if (price === undefined || (needsText && text.trim() === "")) return;
    if (text.trim() !== "") onSave({ text: text.trim(), ...(price.points !== 0 && price) });
    remember(draftName, undefined);
    onClose();
  };
  return (
    <form
      className="comment-form"
      onKeyDown={(event) => (event.key === "Escape" ? onClose() : submitOnEnter(event))}
      onSubmit={(event) => (event.preventDefault(), save())}
    >
      <textarea
        className="field"
        aria-label="Comment"
        placeholder="A comment for the student. Shift+Enter makes a new line."
        autoFocus
        required={needsText}
        dir="auto"
        rows={2}
        maxLength={LONGEST_COMMENT}
        value={text}
        onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
        onChange={({ target }) => {
          setText(target.value);
          remember(draftName, target.value || undefined);
        }}
      />
      <PriceFields typed={typed} onChange={setTyped} />
      <div className="buttons">
        <button className="button primary">
          Save <kbd>Enter</kbd>
        </button>
        <button type="button" className="button" onClick={onClose}>
          Close <kbd>Esc</kbd>
        </button>
      </div>
    </form>
  );
}
