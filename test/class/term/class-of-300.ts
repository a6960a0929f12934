// A made-up class of 300 over the five built-in assignments, and its totals worked out with none of rollcall's code.
import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../../support/package-root.js";
import { zip } from "../grade/made-up-class.js";

const HOUR = 3_600_000;
const GRACE_DAYS = 3;

// `points` are the maximum, what the reference earns, and what it earns with a type error. That costs a tenth of the
// maximum, or in whack-a-mole of its second part's 85 points. Yahtzee's reference earns extra credit.
export const LABS = [
  { id: "craps", due: "2025-09-08", weight: 1, attempts: "latest", points: [100, 100, 90] },
  { id: "rock-paper-scissors", due: "2025-09-15", weight: 1, attempts: "best", points: [4, 4, 3.6] },
  { id: "yahtzee", due: "2025-09-22", weight: 2, attempts: "{ earnBack: 50 }", points: [100, 110, 100] },
  { id: "whack-a-mole", due: "2025-09-29", weight: 2, attempts: "latest", points: [100, 100, 91.5] },
  { id: "poker-dice", due: "2025-10-06", weight: 4, attempts: "best", points: [100, 100, 90] },
];
type Lab = (typeof LABS)[number];

const NUMBERS = Array.from({ length: 300 }, (_, index) => index + 1);
const idOf = (number) => `s${String(number).padStart(3, "0")}`;
/** In the last two labs, the first forty work in pairs, and the odd one hands in. */
const ownerOf = (number, lab) => (lab >= 3 && number <= 40 && number % 2 === 0 ? number - 1 : number);
const hasStandingExtension = (number) => number % 50 === 45;
const isExcused = (number, lab) => number > 40 && number % 37 === lab;
const isAdjusted = (number, lab) => lab === 0 && number % 23 === 0;

/** Whether each attempt has a type error, and its hours after the deadline that was first announced. The second is a resubmission. */
function attemptsOf(number, lab) {
  const pick = (salt, choices) => choices[((number * 31 + lab * 17 + salt) ** 2 % 1009) % choices.length];
  if (pick(1, [...Array(17).keys()]) === 0) return [];
  const first = { isFlawed: pick(2, [false, false, true]), hours: pick(3, [-30, -5, -5, -2, -1, 3, 30, 55, 170]) };
  if (pick(4, [0, 1, 2, 3, 4]) > 0) return [first];
  return [first, { isFlawed: pick(5, [false, false, true]), hours: first.hours + pick(6, [2, 20, 50]) }];
}

export function courseFile(labs: Lab[]) {
  const lines = (items) => items.join("\n");
  return `name: A made-up course
timeZone: UTC
roster: roster.csv
late: { percent: 10, zeroAfterDays: 3 }
graceDays: ${GRACE_DAYS}
dropLowest: 1
missing: zero
instructorMarks: instructor.csv
extensions:
${lines(NUMBERS.filter(hasStandingExtension).map((number) => `  ${idOf(number)}: 2 days`))}
assignments:
${lines(
  labs.map(({ id, due, weight, attempts }, lab) => {
    const pairs = NUMBERS.filter((number) => ownerOf(number, lab) !== number).map(
      (even) => `[${idOf(even - 1)}, ${idOf(even)}]`,
    );
    return `  ${id}:
    due: ${due} 12:00
    download: downloads/${id}.zip
    weight: ${weight}
    attempts: ${attempts}
    excused: [${NUMBERS.filter((number) => isExcused(number, lab)).map(idOf)}]
    groups: [${pairs}]`;
  }),
)}
`;
}

function filesOf(id, isFlawed) {
  const folder = path.join(packageRoot, "assignments", id, "reference");
  const files = fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]);
  if (isFlawed) files.find(([name]) => name.endsWith(".ts"))[1] += '\nexport const LUCKY: number = "seven";\n';
  return files;
}

/** Blackboard's download of everyone's first attempt, or of the resubmissions alone. */
export function downloadOf(lab, which: 0 | 1) {
  const { id, due } = LABS[lab];
  const programs = [filesOf(id, false), filesOf(id, true)];
  const entries = NUMBERS.filter((number) => ownerOf(number, lab) === number).flatMap((number) => {
    const attempt = attemptsOf(number, lab)[which];
    if (!attempt) return [];
    const time = new Date(Date.parse(`${due}T12:00Z`) + attempt.hours * HOUR)
      .toISOString()
      .slice(0, 19)
      .replace(/[T:]/g, "-");
    return programs[Number(attempt.isFlawed)].map(([name, text]) => [
      `Lab_${idOf(number)}_attempt_${time}_${name}`,
      text,
    ]);
  });
  return zip(Object.fromEntries(entries), 0);
}

export function firstFiles() {
  const roster = NUMBERS.map((number) => `${idOf(number)},Student ${number},${"ABCD"[number % 4]}\n`);
  const adjusted = NUMBERS.filter((number) => isAdjusted(number, 0)).map((number) => `${idOf(number)},2.5,Regrade\n`);
  return {
    "course.yaml": courseFile(LABS),
    "roster.csv": `username,name,section\n${roster.join("")}`,
    "results/craps/marks/instructor.csv": `id,adjustment,reason\n${adjusted.join("")}`,
    ...Object.fromEntries(LABS.map(({ id }, lab) => [`downloads/${id}.zip`, downloadOf(lab, 0)])),
  };
}

/** `labs` have the deadlines as they stand, and `rounds` is 2 once the resubmissions are in. */
export function expectedTotals(labs: Lab[], rounds: number) {
  const graceLeft = new Map(NUMBERS.map((number) => [number, GRACE_DAYS]));
  const scores = new Map(NUMBERS.map((number) => [number, []]));
  labs.forEach(({ due, weight, attempts: rule, points: [maximum, right, flawed] }, lab) => {
    const balances = new Map(graceLeft);
    const moved = (Date.parse(due) - Date.parse(LABS[lab].due)) / HOUR;
    const outcome = (number, { isFlawed, hours }) => {
      const score = Math.round((1000 * (isFlawed ? flawed : right)) / maximum) / 10;
      const days = Math.max(0, Math.ceil((hours - moved - (hasStandingExtension(number) ? 48 : 0)) / 24));
      const spent = Math.min(days, balances.get(number));
      return { days, spent, score: days - spent > 3 ? 0 : score - 10 * (days - spent) };
    };
    for (const number of NUMBERS.filter((each) => !isExcused(each, lab))) {
      const owner = ownerOf(number, lab);
      const attempts = attemptsOf(owner, lab).slice(0, rounds);
      let result = attempts.length === 0 ? { score: 0, spent: 0 } : outcome(number, attempts.at(-1));
      if (attempts.length === 2 && rule !== "latest") {
        const [first, second] = attempts.map((attempt) => outcome(owner, attempt));
        const isBetter = second.score > first.score || (second.score === first.score && second.spent <= first.spent);
        if (rule === "best") result = outcome(number, attempts[isBetter ? 1 : 0]);
        else if (second.days > 0) result = isBetter ? { ...second, score: (first.score + second.score) / 2 } : first;
      }
      graceLeft.set(number, balances.get(number) - result.spent);
      scores.get(number).push({ weight, score: result.score + (isAdjusted(number, lab) ? 2.5 : 0) });
    }
  });
  return NUMBERS.map((number) => {
    const [, ...kept] = scores.get(number).sort((a, b) => a.score - b.score || b.weight - a.weight);
    const total = (pick) => kept.reduce((sum, each) => sum + pick(each), 0);
    const percent = total(({ score, weight }) => score * weight) / total(({ weight }) => weight);
    return { id: idOf(number), percent: Math.round(percent * 100 + 1e-6) / 100, graceDaysLeft: graceLeft.get(number) };
  });
}
