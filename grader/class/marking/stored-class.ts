// The class to mark, read from a results folder alone. So marking goes on where the folder cannot be scored again.
import type { Playable } from "../../engine/sandbox/playable.js";
import { pointingAtCauses } from "../../model/causes.js";
import { progressOf } from "../../model/checks/progress.js";
import type { SourceFile } from "../../model/file-types.js";
import { plainNotes } from "../../model/scoring/adjustments.js";
import { roundScore } from "../../model/scoring/rounding.js";
import { findingsOf } from "../../ui/findings.js";
import { digestOf } from "../../util/files/digest.js";
import { groupBy } from "../../util/lists/group-by.js";
import { sum } from "../../util/lists/sum.js";
import { counted } from "../../util/text/counted.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { UserError } from "../../util/user-error.js";
import { assignmentOfResults } from "../grade/recall-options.js";
import type { MarkingSettings } from "../policy/course/marking.js";
import type { Action, Draft } from "../policy/marks/log/actions.js";
import { versionOf } from "../policy/marks/version.js";
import type { StudentResult } from "../policy/student-result.js";
import { readGradedFiles } from "../record/graded-files.js";
import { gradedFilesOf, readKeptFiles } from "../record/kept-files.js";
import type { HandInRecord, Subject } from "../record/record.js";
import { readMarkingSetup, type MarkingSetup } from "../store/marking-setup.js";
import { readResults } from "../store/results-folder.js";
import { causeFinder } from "./failure-causes.js";
import { nameHider } from "./hide-names.js";
import type { ClassToMark, Submission, Work } from "./protocol.js";

/** The students who are graded on one hand-in. Marks are stored under the owner's id. */
interface Team {
  key: string;
  owner: StudentResult;
  members: StudentResult[];
  work: HandInRecord;
}

/** The page sends these fields back in its actions, so they must reach it unchanged. */
const NEVER_HIDDEN = new Set(["key", "version", "criterion", "name", "symptom"]);

export class StoredClass {
  readonly subject: Subject;
  readonly summary: ClassToMark;
  private readonly byKey: Map<string, Team>;
  private readonly byId: Map<string, Team>;
  private readonly hiders = new Map<Team, (text: string) => string>();
  private causesOf?: ReturnType<typeof causeFinder>;

  constructor(private readonly folder: string) {
    const { result, record } = readResults(folder);
    const results = result.submissions as StudentResult[];
    const { inSheets = {}, ...settings } = readMarkingSetup(folder) ?? plainSetup(record.assignment, results[0]);
    const works = new Map(record.handIns.map((work) => [work.handIn.id, work]));
    const graded = results.filter(({ status, handInId }) => status === "graded" && works.has(handInId!));
    const teams = [...groupBy(graded, ({ handInId }) => handInId!)].map(([handInId, members]): Team => {
      const owner = members.find(({ id }) => id === handInId) ?? members[0];
      return { key: digestOf([record.assignment, owner.id]).slice(0, 16), owner, members, work: works.get(handInId)! };
    });
    const { compare } = new Intl.Collator("en", { numeric: true });
    const submissions = teams
      .map((team) =>
        submissionOf(team, settings, Object.hasOwn(inSheets, team.owner.id) ? inSheets[team.owner.id] : {}),
      )
      .sort((a, b) => compare(a.label, b.label));
    this.subject = { assignment: record.assignment, part: record.part };
    this.summary = { settings, submissions, withoutWork: results.length - graded.length };
    this.byKey = new Map(teams.map((team) => [team.key, team]));
    this.byId = new Map(teams.flatMap((team) => team.members.map(({ id }) => [id, team])));
  }

  work(key: string): Work {
    const team = this.teamOf(key);
    const { owner } = team;
    this.causesOf ??= causeFinder([...this.byKey.values()].map((each) => each.owner));
    const work: Work = {
      key,
      // A run writes the results before the record, so meanwhile the result's version may not be that of these files.
      version: versionOf(owner.id, team.work.fingerprint),
      files: this.filesOf(team.work),
      findings: findingsOf(pointingAtCauses(owner)),
      causes: this.causesOf(owner),
      passedChecks: progressOf(owner.criteria).passed,
      notes: [
        ...plainNotes(owner).filter((note) => !owner.annotations?.some(({ text }) => note.endsWith(text))),
        ...(owner.adjustments ?? []).filter(({ kind }) => kind !== "rubric").map(({ reason }) => `${reason}.`),
      ],
      // The submission's status on the page already says these.
      flags: owner.flags.filter((flag) => !/has not finished\.|Finish it again/.test(flag)),
    };
    if (!this.summary.settings.hideNames) return work;
    // A flag may name anyone in the class.
    const flags = work.flags.length > 0 ? [`The class report has ${counted(work.flags.length, "flag")} on this.`] : [];
    const hide = this.hiderFor(team);
    return JSON.parse(JSON.stringify({ ...work, flags }), (name, value: unknown) =>
      typeof value === "string" && !NEVER_HIDDEN.has(name) ? hide(value) : value,
    ) as Work;
  }

  /** The program runs as it was handed in. Names are hidden only where the player would quote its files. */
  async playable(key: string): Promise<Playable> {
    const team = this.teamOf(key);
    const { compileToPlay } = await import("../../engine/runner/compile-to-play.js");
    const files = this.filesOf(team.work).map(({ path, text }) => ({ path, bytes: Buffer.from(text) }));
    const { program, sources } = compileToPlay({
      assignment: assignmentOfResults(this.folder),
      files,
      isSandboxed: true,
    });
    const hide = this.hiderFor(team);
    const modules = program.modules.map((module) => ({
      ...module,
      path: hide(module.path),
      imports: Object.fromEntries(Object.entries(module.imports).map(([name, path]) => [name, hide(path)])),
      repairedText: "",
      notes: [],
    }));
    const quotable = sources.map(({ path, text }) => ({ path: hide(path), text: hide(text) }));
    return { program: { ...program, modules }, sources: quotable, notes: [], isSandboxed: true };
  }

  /** A saved action, with the student's key in place of their id. */
  forPage(action: Action): Action {
    if (!("student" in action)) return action;
    const team = this.byId.get(action.student);
    if (team === undefined) return { ...action, student: "gone" };
    if (action.do !== "annotate") return { ...action, student: team.key };
    const hide = this.hiderFor(team);
    const { file, code } = action;
    return { ...action, student: team.key, file: file && hide(file), code: code && hide(code) };
  }

  /** An action from the page, with the student's id in place of their key. */
  fromPage(draft: Draft): Draft {
    if (!("student" in draft)) return draft;
    const team = this.teamOf(draft.student);
    if (draft.do !== "annotate") return { ...draft, student: team.owner.id };
    const file = team.work.sourcePaths.find((each) => asTerminalText(this.hiderFor(team)(each)) === draft.file);
    return { ...draft, student: team.owner.id, file: file ?? draft.file };
  }

  private teamOf(key: string): Team {
    const team = this.byKey.get(key);
    if (team === undefined) throw new UserError("That submission is no longer in the class.");
    return team;
  }

  /** A run that is under way may replace the copies in `submissions/`, but never the kept files. */
  private filesOf(work: HandInRecord): SourceFile[] {
    return work.files ? readKeptFiles(this.folder, gradedFilesOf(work)) : readGradedFiles(this.folder, work);
  }

  private hiderFor(team: Team): (text: string) => string {
    if (!this.summary.settings.hideNames) return (text) => text;
    const { members, work } = team;
    const names = [...members.map(({ name }) => name), work.handIn.name, ...(work.handIn.authors ?? [])];
    const ids = members.flatMap(({ id, aliases }) => [id, ...aliases]);
    const people = { names: names.filter((name) => name !== undefined), ids };
    if (!this.hiders.has(team)) this.hiders.set(team, nameHider(people, work.sourcePaths));
    return this.hiders.get(team)!;
  }
}

function submissionOf(
  { key, owner, members }: Team,
  settings: MarkingSettings,
  inSheets: Submission["inSheets"],
): Submission {
  const { version, score, maxScore, criteria, adjustments = [], section } = owner;
  const byHand = [
    ...criteria.filter(({ manual }) => manual).map((criterion) => criterion.score),
    ...adjustments.filter(({ kind }) => kind === "rubric").map(({ points }) => points),
  ];
  const who = settings.hideNames
    ? { label: `Submission ${key.slice(0, 6).toUpperCase()}` }
    : { label: members.map(({ id, name = id }) => name).join(" & "), ids: members.map(({ id }) => id).join(" & ") };
  return {
    ...{ key, ...who, section, version, maxScore, inSheets },
    score: score ?? 0,
    byHand: roundScore(sum(byHand)),
    isOverridden: adjustments.some(({ kind }) => kind === "override"),
  };
}

/** For results from before there was a marking page. */
function plainSetup(title: string, result: StudentResult | undefined): MarkingSetup {
  const criteria = (result?.criteria ?? []).flatMap(({ id, title, maxScore: points, manual, extraCredit = false }) =>
    manual ? { id, title, points, extraCredit, countsUp: extraCredit } : [],
  );
  return { title, criteria, items: [], markers: [], hideNames: false, inSheets: {} };
}
