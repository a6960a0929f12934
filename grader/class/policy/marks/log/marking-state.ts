// What all the markers' actions come to. The page and the scores both use this, so they cannot differ.
import { groupBy } from "../../../../util/lists/group-by.js";
import type { Draft, DraftOf, RubricItem } from "./actions.js";

export type WorkAction = DraftOf<"annotate" | "finish">;

export interface MarkingState {
  /** The course's first, then the rest in the order they were made. */
  items: Map<string, RubricItem>;
  /** By student id, in order. An annotation of an item that was removed is left out. */
  byStudent: Map<string, WorkAction[]>;
  passes: DraftOf<"pass">[];
  dealtTo: string[];
}

/** `actions` are in order. Of two changes to one thing, the later holds. */
export function markingStateOf(actions: Draft[], courseItems: RubricItem[]): MarkingState {
  const undone = new Set<string>();
  for (const action of actions) {
    if (action.do === "undo") undone.add(action.action);
    if (action.do === "redo") undone.delete(action.action);
  }
  const standing = actions.filter(({ id }) => !undone.has(id));
  const removed = new Set(
    standing.flatMap((action) =>
      action.do === "remove" ? [action.target] : action.do === "annotate" ? (action.replaces ?? []) : [],
    ),
  );

  const inCourse = new Map(courseItems.map((item) => [item.id, item]));
  const items = new Map(inCourse);
  for (const action of standing) {
    if (action.do === "item") items.set(action.item, editedItem(action, inCourse.get(action.item)));
  }
  for (const action of actions) if (action.do === "item" && !items.has(action.item)) removed.add(action.item);
  for (const id of removed) items.delete(id);

  const kept = standing.filter(({ id }) => !removed.has(id));
  const onWork = kept.filter(
    (action): action is WorkAction =>
      action.do === "finish" || (action.do === "annotate" && !removed.has(action.item ?? "")),
  );
  return {
    items,
    byStudent: groupBy(onWork, ({ student }) => student),
    passes: kept.filter((action) => action.do === "pass"),
    dealtTo: kept.findLast((action) => action.do === "deal")?.markers ?? [],
  };
}

/** Whatever the course file has changed since the edit is newer than the edit. */
function editedItem(edit: DraftOf<"item">, inCourse: RubricItem | undefined): RubricItem {
  const newest = <Field extends "title" | "points" | "criterion">(field: Field): RubricItem[Field] =>
    inCourse && inCourse[field] !== edit.over?.[field] ? inCourse[field] : (edit as RubricItem)[field];
  return { id: edit.item, title: newest("title"), points: newest("points"), criterion: newest("criterion") };
}
