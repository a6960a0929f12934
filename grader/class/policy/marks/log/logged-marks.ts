// Brings what was done on the marking page into each student's result.
import type { Examination } from "../../../../model/job.js";
import { adjusted } from "../../../../model/scoring/adjustments.js";
import { UserError } from "../../../../util/user-error.js";
import { gradedFilesOf, readKeptFiles } from "../../../record/kept-files.js";
import type { Policy } from "../../policy.js";
import { annotationText, type Annotation, type StudentResult } from "../../student-result.js";
import type { Student } from "../../students/class-list.js";
import { listStudents } from "../../students/identity.js";
import type { Mark } from "../assign-marks.js";
import { OVERRIDE } from "../read-marks.js";
import type { DraftOf } from "./actions.js";
import { handMarksOf, type HandMarks } from "./hand-marks.js";
import { readLogs } from "./log-files.js";
import { markingStateOf, type MarkingState } from "./marking-state.js";
import { withPassedChecks } from "./passed-checks.js";
import { placeInChangedWork } from "./place-annotation.js";

/** One student's share of the logs, in the order that scoring needs it. */
export interface StudentsLog {
  /** With the checks that markers passed. */
  examination(examined: Examination): Examination;
  /** Adds the page's scores to the sheets' marks for the work's owner, which come last. */
  joinedTo(fromSheets: Mark[][]): Mark[][];
  /** Comments, flags, and the points that count on the total. They come before any late penalty. */
  annotated(result: StudentResult): StudentResult;
  doubtsBeside(fromSheets: Mark[][]): string[];
}

export class LoggedMarks {
  private readonly state: MarkingState;
  private readonly fileWarnings: string[];
  private readonly unfinished: Student[] = [];
  private readonly usedPasses = new Set<DraftOf<"pass">>();

  constructor(
    private readonly policy: Policy,
    private readonly students: Student[],
    private readonly versionOf: (student: Student) => string,
  ) {
    const { outFolder, assignment, part, marking } = policy;
    const { actions, errors, warnings } = readLogs(outFolder, { assignment: assignment.id, part });
    if (errors.length > 0) throw new UserError(errors.join("\n"));
    this.state = markingStateOf(actions, marking.items);
    this.fileWarnings = warnings;
  }

  of(student: Student): StudentsLog {
    const { items, byStudent, passes } = this.state;
    const owner = student.sharesWith ?? student;
    // Which member of a group handed in the work that counts may have changed since it was marked.
    const ids = [...new Set([owner, ...owner.team.filter(({ work }) => work === owner.work)].map(({ id }) => id))];
    const actions = ids.flatMap((id) => byStudent.get(id) ?? []);
    const hand = handMarksOf(actions, this.versionOf(owner), items, this.policy.marking.criteria);
    if (hand.status === "begun" || hand.status === "changed") this.unfinished.push(student);
    return {
      examination: (examined) => withPassedChecks(examined, ids, passes, this.usedPasses),
      joinedTo: (fromSheets) => fromSheets.with(-1, [...fromSheets.at(-1)!, ...marksOf(hand, fromSheets.at(-1)!)]),
      annotated: (result) => withAnnotations(result, this.annotationsOf(hand, owner), hand),
      doubtsBeside: (fromSheets) => doubtsAbout(hand, fromSheets.flat()),
    };
  }

  /** Call it once everyone has been scored. */
  warnings(): string[] {
    const known = new Set(this.students.map(({ id }) => id));
    const strangers = [...this.state.byStudent].filter(([id]) => !known.has(id));
    const idle = this.state.passes.filter((pass) => !this.usedPasses.has(pass));
    return [
      ...this.fileWarnings,
      ...(this.unfinished.length > 0
        ? [`Marks count that are unfinished, or were given for earlier work, for ${listStudents(this.unfinished)}.`]
        : []),
      ...strangers.map(
        ([id, [{ by }]]) => `${by} marked "${id}", who is no student here, so those marks are not used.`,
      ),
      ...idle.map(({ by, reason }) => `${by} passed checks ("${reason}") that nobody fails in that way any more.`),
    ];
  }

  private annotationsOf({ annotations }: HandMarks, owner: Student): Annotation[] {
    return annotations.map(({ action, text, points, criterion }) => {
      const { file, line } =
        action.version === this.versionOf(owner)
          ? action
          : placeInChangedWork(
              action,
              owner.work ? readKeptFiles(this.policy.outFolder!, gradedFilesOf(owner.work)) : [],
            );
      return {
        text,
        ...(points !== 0 && { points }),
        ...(criterion !== undefined && { criterion }),
        ...(line === undefined ? action.code !== undefined && { code: action.code } : { file, line }),
      };
    });
  }
}

/** A criterion that no item touches has only its starting score, so a sheet's score for it counts without a conflict. */
function marksOf({ scores, annotations, marker, status }: HandMarks, fromSheets: Mark[]): Mark[] {
  return [...scores].flatMap(([column, value]) => {
    const isTouched = annotations.some(({ criterion }) => criterion === column);
    const inSheets = fromSheets.filter((mark) => mark.column === column);
    const isOutdated = status === "changed" && inSheets.some(({ changedTo }) => changedTo === undefined);
    if (isOutdated || (!isTouched && inSheets.length > 0)) return [];
    return [{ column, value, place: `${marker}, on the marking page` }];
  });
}

function withAnnotations(result: StudentResult, annotations: Annotation[], hand: HandMarks): StudentResult {
  const { status, marker, onTotal } = hand;
  const flags = [
    ...(status === "begun" ? [`${marker} began to mark this and has not finished. The marks so far count.`] : []),
    ...(status === "changed"
      ? [
          `The submission has changed since ${marker} marked it. Those marks still count. Finish it again to confirm them.`,
        ]
      : []),
  ];
  const notes = annotations.map((annotation) => `From a marker: ${annotationText(annotation)}`);
  const annotated: StudentResult = {
    ...result,
    notes: [...result.notes, ...notes],
    flags: [...result.flags, ...flags],
    ...(annotations.length > 0 && { annotations }),
  };
  if (onTotal === 0 || result.score === null) return annotated;
  return adjusted(annotated, "rubric", result.score + onTotal, "A marker's rubric items and comments");
}

function doubtsAbout({ status, finishes, annotations, unknown }: HandMarks, fromSheets: Mark[]): string[] {
  const hasInstructors = (column?: string): boolean =>
    fromSheets.some((mark) => mark.isInstructors && mark.column === column);
  const isOutranked =
    hasInstructors(OVERRIDE) || annotations.every(({ points, criterion }) => points === 0 || hasInstructors(criterion));
  const markers = [...new Set(finishes.map(({ by }) => by))].join(" and ");
  return [
    ...(status === "disputed" && !isOutranked
      ? [`${markers} each marked this without seeing the other's marks, and they differ. Finish it again to settle it.`]
      : []),
    ...unknown.map(
      (what) =>
        `A marker used ${what}, which is not here. Add the missing marker's log, or put it back in the course file.`,
    ),
  ];
}
