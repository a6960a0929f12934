// What to teach again: the class's mistakes, counted by student.
import type { StudentResult } from "../../../policy/student-result.js";
import { shortDigest } from "../../../record/file-names.js";
import { mistakesOf } from "../../mistakes.js";
import type { CommonMistake } from "./report-data.js";

export function commonMistakes(results: StudentResult[]): CommonMistake[] {
  const tally = new Map<string, CommonMistake>();
  for (const [student, result] of results.entries()) {
    for (const { text, isUnwritten, failures } of result.status === "graded" ? mistakesOf(result) : []) {
      if (!tally.has(text)) {
        const { name: check, message } = failures[0].check;
        const example = isUnwritten || message === undefined ? undefined : { check, message };
        // The id comes from the words, so that an address still holds after a regrade.
        tally.set(text, { id: `mistake-${shortDigest(text)}`, text, isUnwritten, criteria: [], students: [], example });
      }
      const mistake = tally.get(text)!;
      mistake.criteria = [...new Set([...mistake.criteria, ...failures.map(({ criterion }) => criterion.id)])];
      mistake.students.push(student);
    }
  }
  return [...tally.values()].sort((a, b) => b.students.length - a.students.length);
}
