// Each criterion's score, and the checks behind it.
import type { StudentResult } from "../../policy/student-result.js";
import type { CheckResult } from "../../../model/result.js";
import { counted } from "../../../util/text/counted.js";
import { bySymptom } from "../../../model/causes.js";
import type { AnnotatedCode } from "./annotated-code.js";
import { bar, bulleted, markup, type Content, type Markup } from "./markup.js";

type ScoredCriterion = StudentResult["criteria"][number];

/** Gives the command that runs a check again. Only staff have one. */
export type ReplayCommand = (criterion: string, check: string) => string;

/** Adds each failed check to `code` as it goes. */
export function criteriaSections(criteria: ScoredCriterion[], code: AnnotatedCode, replay?: ReplayCommand): Content {
  return criteria.map((criterion, index) => {
    const having = (wanted: CheckResult["status"]): CheckResult[] =>
      criterion.checks.filter(({ status }) => status === wanted);
    const replayOf = ({ kind, name }: CheckResult): Content =>
      replay && kind === "behaviour" && markup`<code class="command">${replay(criterion.id, name)}</code>`;
    const failures = bySymptom(having("failed")).map((checks, at) => {
      const id = `check-${index + 1}-${at + 1}`;
      for (const check of checks) code.add(check, id);
      return failure(checks, id, code, replayOf);
    });
    return markup`<section class="criterion ${outcomeOf(criterion)}">
      ${heading(criterion)}
      ${criterion.note !== undefined && markup`<p>${criterion.note}</p>`}
      ${failures}
      ${folded(having("passed"), "passed")}
      ${folded(having("voided"), "not counted")}
    </section>`;
  });
}

function outcomeOf({ score, maxScore, checks }: ScoredCriterion): string {
  if (checks.some(({ status }) => status === "failed") && score < maxScore) return "lost";
  return score >= maxScore ? "earned" : "open";
}

function heading({ id, title, score, maxScore, extraCredit, manual, marked }: ScoredCriterion): Markup {
  const tags = [extraCredit && "extra credit", manual && (marked ? "marked by a person" : "not marked yet")];
  return markup`<header>
    <h3>${title} <code class="quiet">${id}</code>${tags.map((tag) => tag && markup` <span class="tag">${tag}</span>`)}</h3>
    ${bar(maxScore > 0 ? score / maxScore : 1)}<span class="points">${score} / ${maxScore}</span>
  </header>`;
}

function failure(
  [first, ...others]: CheckResult[],
  id: string,
  code: AnnotatedCode,
  replayOf: (check: CheckResult) => Content,
): Markup {
  const messageOf = ({ message }: CheckResult): Content => message !== undefined && markup`<pre>${message}</pre>`;
  const likewise = others.map((check) => [
    markup`<h5>${check.name}</h5>`,
    check.message !== first.message && messageOf(check),
    replayOf(check),
  ]);
  return markup`<div class="failure" id="${id}">
    <header><h4><span class="unseen">Failed: </span>${first.name}${tagsOf(first)}</h4>${code.linkTo(first)}</header>
    ${messageOf(first)}
    ${first.hint !== undefined && markup`<p class="hint"><b>Hint:</b> ${first.hint}</p>`}
    ${replayOf(first)}
    ${others.length > 0 && markup`<details><summary>${counted(others.length, "more check")} failed in the same way</summary>${likewise}</details>`}
  </div>`;
}

function tagsOf({ visibility, credit }: CheckResult): Content {
  const tags = [visibility === "hidden" && "hidden", credit !== undefined && `${Math.floor(credit * 100)}% earned`];
  return tags.map((tag) => tag && markup` <span class="tag">${tag}</span>`);
}

function folded(checks: CheckResult[], outcome: string): Content {
  const lines = checks.map(({ name, status, message }) =>
    status === "voided" && message ? `${name}: ${message}` : name,
  );
  return (
    checks.length > 0 &&
    markup`<details><summary>${counted(checks.length, "check")} ${outcome}</summary>${bulleted(lines)}</details>`
  );
}
