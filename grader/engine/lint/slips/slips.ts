// Slips that compile. They show in the editor and explain failed checks, but cost nothing by themselves.
import type { Linter } from "eslint";
import { assignmentAsAnswer } from "./assignment-as-answer.js";
import { bareAlternative } from "./bare-alternative.js";
import { chainedComparison } from "./chained-comparison.js";
import { fixedCondition } from "./fixed-condition.js";
import { forInOverList } from "./for-in-over-list.js";
import { functionNotCalled } from "./function-not-called.js";
import { inForIncludes } from "./in-for-includes.js";
import { indexAsTruth } from "./index-as-truth.js";
import { localForField } from "./local-for-field.js";
import { loopRunsOnce } from "./loop-runs-once.js";
import { lostAssignment } from "./lost-assignment.js";
import { lostIncrement } from "./lost-increment.js";
import { lowerCaseTag } from "./lower-case-tag.js";
import { missingAwait } from "./missing-await.js";
import { missingBraces } from "./missing-braces.js";
import { misspeltConstructor } from "./misspelt-constructor.js";
import { pastTheEnd } from "./past-the-end.js";
import { placeholderMisspelt } from "./placeholder-misspelt.js";
import { resultThrownAway } from "./result-thrown-away.js";
import { returnInForEach } from "./return-in-for-each.js";
import { returnOnItsOwnLine } from "./return-on-its-own-line.js";
import { reversedOperator } from "./reversed-operator.js";
import { roundedTooEarly } from "./rounded-too-early.js";
import { shadowingLet } from "./shadowing-let.js";
import { sharedFill } from "./shared-fill.js";
import type { Advice, SlipRule } from "./slip-rule.js";
import { straySemicolon } from "./stray-semicolon.js";
import { unboundMethod } from "./unbound-method.js";
import { unclosedComment } from "./unclosed-comment.js";

/** The plugin's own rules, by their names. */
export const SLIP_RULES: Readonly<Record<string, SlipRule>> = {
  "stray-semicolon": straySemicolon,
  "bare-alternative": bareAlternative,
  "chained-comparison": chainedComparison,
  "fixed-condition": fixedCondition,
  "shadowing-let": shadowingLet,
  "function-not-called": functionNotCalled,
  "result-thrown-away": resultThrownAway,
  "missing-await": missingAwait,
  "for-in-over-list": forInOverList,
  "missing-braces": missingBraces,
  "past-the-end": pastTheEnd,
  "reversed-operator": reversedOperator,
  "shared-fill": sharedFill,
  "return-on-its-own-line": returnOnItsOwnLine,
  "unclosed-comment": unclosedComment,
  "assignment-as-answer": assignmentAsAnswer,
  "in-for-includes": inForIncludes,
  "index-as-truth": indexAsTruth,
  "rounded-too-early": roundedTooEarly,
  "placeholder-misspelt": placeholderMisspelt,
  "lower-case-tag": lowerCaseTag,
  "lost-assignment": lostAssignment,
  "lost-increment": lostIncrement,
  "misspelt-constructor": misspeltConstructor,
  "local-for-field": localForField,
  "unbound-method": unboundMethod,
  "return-in-for-each": returnInForEach,
  "loop-runs-once": loopRunsOnce,
};

/** ESLint's own rules, each with the kind of slip that it finds and our words for it. */
const CORE_RULES: Readonly<Record<string, [kind: string, ...Advice]>> = {
  "no-cond-assign": [
    "assignment-in-condition",
    "A single = is an assignment: this condition changes the variable instead of comparing it.",
    "Compare with ===.",
  ],
  "no-template-curly-in-string": [
    "template-in-quotes",
    "${…} is filled in only between backticks, and this string is in ordinary quotes.",
    "Put the string between backticks: `…`.",
  ],
  "no-fallthrough": [
    "case-falls-through",
    "The case above has no break, so it falls through and runs this case too.",
    "End each case with break or return.",
  ],
  "for-direction": [
    "loop-counts-the-wrong-way",
    "This loop counts in the wrong direction, away from its limit.",
    "Count up with <, and down with >.",
  ],
  "use-isnan": [
    "comparison-with-NaN",
    "Nothing is equal to NaN, not even NaN, so this comparison never changes its answer.",
    "Test with Number.isNaN(…).",
  ],
  "no-self-compare": [
    "compared-with-itself",
    "This compares a value with itself.",
    "One side should be something else.",
  ],
  "no-self-assign": [
    "assigned-to-itself",
    "This assigns a variable to itself, which changes nothing.",
    "One side should be something else. A field needs this. before it.",
  ],
  "no-dupe-else-if": [
    "branch-never-reached",
    "This branch can never run, since an earlier condition is the same.",
    "One of the two should test something else.",
  ],
  "no-duplicate-case": [
    "branch-never-reached",
    "This case can never run, since an earlier case is the same.",
    "One of the two should be another value.",
  ],
  "no-unused-labels": [
    "object-read-as-block",
    "These braces are read as a block of code, not as an object, so nothing is returned.",
    "Put the object in parentheses: () => ({ … }).",
  ],
  "array-callback-return": [
    "missing-return",
    "This callback returns no value: a return is missing inside its braces.",
    "Write return before its result.",
  ],
  "no-unused-expressions": [
    "result-thrown-away",
    "This works out a value and throws the result away, so it changes nothing.",
    "To change a variable, assign with a single =, or with +=. To hand the value back, write return.",
  ],
  "no-unreachable": [
    "unreachable-code",
    "This can never run: a return, a break or an endless loop comes before it.",
    "Move it above that, and check the braces around both.",
  ],
  "no-unmodified-loop-condition": [
    "loop-variable-never-changes",
    "Nothing inside this loop changes the variable that its condition tests.",
    "Update the variable on each turn.",
  ],
};

/** What each rule finds and what to say, by its id in ESLint. The surer ones come first. */
export const SLIPS: ReadonlyMap<string, [kind: string, ...Advice]> = new Map([
  ...Object.entries(SLIP_RULES).map(([name, { advice }]): [string, [string, ...Advice]] => [
    `rollcall/${name}`,
    [name, ...advice],
  ]),
  ...Object.entries(CORE_RULES),
]);

export const SLIP_SETTINGS: Linter.RulesRecord = {
  ...Object.fromEntries([...SLIPS.keys()].map((id) => [id, "warn"])),
  "no-unused-expressions": ["warn", { allowShortCircuit: true, allowTernary: true }],
};
