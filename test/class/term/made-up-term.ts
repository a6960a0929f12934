// Three small labs and a stand-in for the engine, so that a term is tested without running any program.
import fs from "node:fs";
import path from "node:path";
import { gradeClass } from "../../../grader/class/grade/grade-class.js";
import { gradeWholeTerm } from "../../../grader/class/term/grade-term.js";
import { loadAssignment } from "../../../grader/host/load-assignment.js";
import { remove } from "../../../grader/util/files/remove.js";
import { temporaryFolder } from "../../support/folders.js";

const manifest = (title) => `
formatVersion: 1
title: ${title}
summary: For tests
files: [{ name: lab.ts }]
criteria: [{ id: works, title: Works, points: 100 }]
`;

/** A program that passes the first `score / 10` of the ten checks. */
export const program = (score) => `export function main() { return ${score}; }\n`;

/** A Blackboard download's entry, which has a time. `when` is a day of March 2026, and the hour. */
export const attempt = (folder, id, when, score) => ({
  [`${folder}/Lab_${id}_attempt_2026-03-${when.replace(" ", "-")}-00-00_lab.ts`]: program(score),
});

export function madeUpTerm(files = {}) {
  const labs = [1, 2, 3].map((number) => [`lab${number}/assignment.yaml`, manifest(`Lab ${number}`)]);
  const root = temporaryFolder({ ...Object.fromEntries(labs), ...files });
  const at = (name) => path.join(root, name);
  const read = (name) => fs.readFileSync(at(name), "utf8").replace(/^\ufeff/, "");
  const write = (more) => {
    for (const [name, contents] of Object.entries<string>(more)) {
      fs.mkdirSync(path.dirname(at(name)), { recursive: true });
      fs.writeFileSync(at(name), contents);
    }
  };

  const examine = jest.fn(async ({ files: given }) => {
    const sources = given.map((file) => ({ path: file.path, text: Buffer.from(file.bytes).toString() }));
    const score = /return (\d+)/.exec(sources[0]?.text ?? "")?.[1];
    if (score === undefined) return { status: "missing", notes: ["No program."], flags: [], sources: [], verdicts: [] };
    const verdicts = Array.from({ length: 10 }, (_, index) => ({
      criterion: "works",
      name: `secret check ${index + 1}`,
      status: index < Number(score) / 10 ? "passed" : "failed",
      hint: `Secret hint ${index + 1}.`,
      kind: "behaviour",
      visibility: "hidden",
      showsWork: true,
    }));
    return { status: "graded", notes: [], flags: [], sources, verdicts };
  });

  /** Paths are within the term's folder. */
  async function grade(input, { id = "lab1", course = undefined, gradebook = undefined, ...request } = {}) {
    let announced;
    const graded = await gradeClass(
      {
        assignment: loadAssignment(at(id)),
        input: input && at(input),
        outFolder: at(`results/${id}`),
        courseFile: course && at(course),
        gradebookFile: gradebook && at(gradebook),
        ...request,
      },
      examine,
      { onStart: ({ announcements }) => (announced = announcements) },
    );
    const by = (pick) => Object.fromEntries(graded.submissions.map((result) => [result.id, pick(result)]));
    const said = [...announced, ...graded.warnings].join("\n");
    return { ...graded, said, results: by((result) => result), scores: by(({ score }) => score) };
  }

  async function term() {
    const graded = await gradeWholeTerm(at("course.yaml"), undefined, { examine });
    const by = (pick) => Object.fromEntries(graded.term.students.map((student) => [student.id, pick(student)]));
    const redone = graded.items.filter(({ wasUpToDate }) => !wasUpToDate).map(({ summary }) => summary.assignment);
    return { ...graded, by, redone, percents: by(({ percent }) => percent) };
  }
  const edit = (name, from, to) => write({ [name]: read(name).replace(from, to) });
  return { at, read, write, edit, remove: (name) => remove(at(name)), examine, grade, term };
}

export const COURSE = "timeZone: America/Chicago\nscoring: shares\nlate: { percent: 10 }\n";
