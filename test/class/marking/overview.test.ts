import { nextUnmarked, overviewOf } from "../../../grader/class/marking/overview.js";
import { undoHistoryOf } from "../../../grader/class/marking/undo-history.js";

const design = { id: "design", title: "Design", points: 10, extraCredit: false, countsUp: false };
const submission = (key, more = {}) => ({ key, label: key, version: "v", score: 80, byHand: 0, inSheets: {}, ...more });
const classOf = (...submissions) => ({
  settings: {
    criteria: [design],
    items: [{ id: "long", title: "Long", points: -3, criterion: "design" }],
    markers: [],
  },
  submissions,
});
const apply = (by, student) => ({ id: `${by} on ${student}`, by, do: "annotate", student, version: "v", item: "long" });
const finish = (by, student) => ({ id: `${by} ends ${student}`, by, do: "finish", student, version: "v", after: [] });

test("a score is estimated until the server's has the marks, unless an override sets it", () => {
  const toMark = classOf(submission("a"), submission("b", { isOverridden: true }), submission("c", { byHand: 7 }));
  const shown = (isScored) =>
    overviewOf(toMark, [apply("A", "a"), apply("A", "b")], isScored).rows.map(({ score, isEstimate }) => [
      score,
      isEstimate,
    ]);
  expect(shown(false)).toEqual([
    [87, true],
    [80, false],
    [73, true],
  ]);
  expect(shown(true)).toEqual([
    [80, false],
    [80, false],
    [80, false],
  ]);
});

test("the next unmarked goes round, past what is finished, in a sheet, or begun by someone else", () => {
  const toMark = classOf(
    ...["a", "b", "c"].map((key) => submission(key)),
    submission("d", { inSheets: { design: 4 } }),
  );
  const overview = overviewOf(toMark, [finish("B", "b"), apply("B", "c")], true);
  expect(nextUnmarked(overview, "A", "b").key).toBe("a");
  expect(nextUnmarked(overview, "A", "a")).toBeUndefined();
  expect(nextUnmarked(overview, "B", "a").key).toBe("c");
});

test("work that is dealt on the page stays with whoever finishes it, and one who is dealt none may mark any", () => {
  const toMark = classOf(...["a", "b", "c", "d"].map((key) => submission(key)));
  const overview = overviewOf(
    toMark,
    [{ id: "deal", by: "A", do: "deal", markers: ["A", "B"] }, finish("B", "a")],
    true,
  );
  expect(overview.rows.map(({ marker }) => marker)).toEqual(["B", "A", "B", "B"]);
  expect(["A", "B", "C"].map((marker) => nextUnmarked(overview, marker).key)).toEqual(["b", "c", "b"]);
});

test("each marker undoes their own actions, and a new one leaves nothing to redo", () => {
  const [first, second, others] = [apply("A", "a"), apply("A", "b"), apply("B", "c")];
  const actions = [first, second, others, { id: "u", by: "A", do: "undo", action: second.id }];
  expect(undoHistoryOf(actions, "A")).toEqual({ toUndo: first, toRedo: second });
  expect(undoHistoryOf(actions, "B")).toEqual({ toUndo: others });
  expect(undoHistoryOf([...actions, finish("A", "a")], "A")).toEqual({ toUndo: finish("A", "a") });
});
