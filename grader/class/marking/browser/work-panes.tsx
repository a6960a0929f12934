// The checks, the code and the rubric side by side, and the keys that mark the line under the cursor.
import { useMemo, useState, type ReactNode } from "react";
import { groupBy } from "../../../util/lists/group-by.js";
import type { DraftOf, RubricItem } from "../../policy/marks/log/actions.js";
import type { PricedAnnotation } from "../../policy/marks/log/hand-marks.js";
import { placeInChangedWork } from "../../policy/marks/log/place-annotation.js";
import type { Row } from "../overview.js";
import type { Work } from "../protocol.js";
import { AnnotationNote } from "./annotation-note.js";
import { ChecksPane } from "./checks-pane.js";
import { CodePane } from "./code-pane.js";
import { CommentForm, type Comment } from "./comment-form.js";
import type { Connection } from "./connection.js";
import { useMarking } from "./marking-context.js";
import { ItemForm } from "./item-form.js";
import { ItemPicker } from "./item-picker.js";
import { lineFinder, linesOf, startsFunction } from "./lines.js";
import { PassForm } from "./pass-form.js";
import { PlayPane } from "./play-pane.js";
import { RubricPane } from "./rubric-pane.js";
import { ITEM_KEYS } from "./use-keyed-items.js";
import { useKeys } from "./use-keys.js";

type Form =
  | { is: "comment"; editing?: DraftOf<"annotate"> }
  | { is: "item"; item?: RubricItem; firstTitle?: string }
  | { is: "picker"; to: "apply" | "edit" }
  | { is: "pass"; first: number };

const LONG_STEP = 10;

export function WorkPanes({ connection, row, work }: { connection: Connection; row: Row; work: Work }): ReactNode {
  const { overview, me, keyedItems, act, say } = useMarking();
  const lines = useMemo(() => linesOf(work.files), [work.files]);
  const indexOf = useMemo(() => lineFinder(lines), [lines]);
  const [cursor, setCursor] = useState(0);
  const [form, setForm] = useState<Form>();
  const [isPlaying, setPlaying] = useState(false);
  const close = (): void => setForm(undefined);

  const annotationsAt = groupBy(row.hand.annotations, ({ action }) =>
    indexOf(action.version === work.version ? action : placeInChangedWork(action, work.files)),
  );
  const findingsAt = groupBy(
    work.findings.filter((finding) => indexOf(finding) > 0),
    indexOf,
  );
  const here = annotationsAt.get(cursor) ?? [];
  const where = cursor === 0 ? "the whole submission" : `line ${lines[cursor].line}`;

  const annotate = (what: Comment & { item?: string; replaces?: string }): void =>
    act({ do: "annotate", student: work.key, version: work.version, ...lines[cursor], ...what });
  const remove = ({ action, text }: PricedAnnotation): void => {
    act({ do: "remove", target: action.id });
    say(`Removed “${text}”.`);
  };
  /** On the whole submission, an item's key takes it off wherever it is. */
  const toggle = ({ id, title }: RubricItem): void => {
    const present = (cursor === 0 ? row.hand.annotations : here).filter(({ action }) => action.item === id);
    if (present.length > 0) return present.forEach(remove);
    annotate({ item: id });
    say(`Put “${title}” on ${where}.`);
  };
  const comment = (): void =>
    setForm({
      is: "comment",
      editing: here.findLast(({ action }) => action.text && action.by === me && cursor > 0)?.action,
    });

  const moveBy = (step: number) => (): void => setCursor(Math.min(lines.length - 1, Math.max(0, cursor + step)));
  const seek = (step: 1 | -1, isWanted: (index: number) => boolean) => (): void => {
    const wanted = [...lines.keys()].filter(isWanted);
    const after = step > 0 ? wanted.find((index) => index > cursor) : wanted.findLast((index) => index < cursor);
    setCursor(after ?? wanted.at(step > 0 ? 0 : -1) ?? cursor);
  };
  const hasNote = (index: number): boolean => findingsAt.has(index) || annotationsAt.has(index);
  const isFunction = (index: number): boolean => startsFunction(lines[index]);
  const itemKeys = keyedItems.flatMap((id, at) => (id ? [[ITEM_KEYS[at], () => toggle(overview.items.get(id)!)]] : []));
  useKeys({
    ...(Object.fromEntries(itemKeys) as Record<string, () => void>),
    ...{ j: moveBy(1), k: moveBy(-1), ArrowDown: moveBy(1), ArrowUp: moveBy(-1) },
    ...{ J: moveBy(LONG_STEP), K: moveBy(-LONG_STEP), g: moveBy(-Infinity), G: moveBy(Infinity) },
    ...{ f: seek(1, hasNote), F: seek(-1, hasNote), "]": seek(1, isFunction), "[": seek(-1, isFunction) },
    c: comment,
    r: () => setPlaying(!isPlaying),
    x: () => (here.length > 0 ? remove(here.at(-1)!) : say(`There is no mark on ${where}.`)),
    i: () => setForm({ is: "item" }),
    e: () => setForm({ is: "picker", to: "edit" }),
    "/": () => setForm({ is: "picker", to: "apply" }),
    o: () => {
      const first = work.causes.findIndex(({ checks }) =>
        checks.some((check) => (check.findings ?? [check]).some((each) => indexOf(each) === cursor)),
      );
      if (work.causes.length > 0) setForm({ is: "pass", first: Math.max(0, first) });
      else say("No check fails here.");
    },
  });

  const editing = form?.is === "comment" ? form.editing : undefined;
  const marksAt = (index: number): ReactNode => (
    <>
      {annotationsAt
        .get(index)
        ?.filter(({ action }) => action.id !== editing?.id)
        .map((annotation) => (
          <AnnotationNote
            key={annotation.action.id}
            annotation={annotation}
            isOffItsLine={index === 0}
            onEdit={() => (setCursor(index), setForm({ is: "comment", editing: annotation.action }))}
            onRemove={() => remove(annotation)}
          />
        ))}
      {form?.is === "comment" && index === cursor && (
        <CommentForm
          key={editing?.id}
          draftName={`draft ${me} ${work.key} ${editing?.id ?? cursor}`}
          editing={editing}
          onSave={(written) => (annotate({ ...written, replaces: editing?.id }), say(`Commented on ${where}.`))}
          onClose={close}
        />
      )}
    </>
  );
  const moveTo = (index: number): void => {
    if (index !== cursor) close();
    setCursor(index);
  };

  return (
    <div className={isPlaying ? "panes playing" : "panes"}>
      <CodePane
        files={work.files}
        {...{ cursor, indexOf, findingsAt, marksAt }}
        hasFocus={form === undefined && !isPlaying}
        onMove={moveTo}
      />
      <RubricPane
        row={row}
        where={where}
        onToggle={toggle}
        onEdit={(item) => setForm({ is: "item", item })}
        onComment={comment}
      />
      {isPlaying ? (
        <PlayPane
          connection={connection}
          student={work.key}
          onShow={(place) => moveTo(indexOf(place))}
          onClose={() => setPlaying(false)}
        />
      ) : (
        <ChecksPane
          work={work}
          onShow={(place) => moveTo(indexOf(place))}
          onPass={(first) => setForm({ is: "pass", first })}
          onPlay={() => setPlaying(true)}
        />
      )}
      {form?.is === "item" && (
        <ItemForm item={form.item} firstTitle={form.firstTitle} onMade={toggle} onClose={close} />
      )}
      {form?.is === "pass" && <PassForm work={work} first={form.first} onClose={close} />}
      {form?.is === "picker" && (
        <ItemPicker
          title={form.to === "edit" ? "Edit which item?" : `Put an item on ${where}`}
          onPick={(item) => (form.to === "edit" ? setForm({ is: "item", item }) : (close(), toggle(item)))}
          onNew={(firstTitle) => setForm({ is: "item", firstTitle })}
          onClose={close}
        />
      )}
    </div>
  );
}
