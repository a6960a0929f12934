// How the scores are spread, in all and for each criterion.
import type { StudentResult } from "../../policy/student-result.js";
import { meanOf, medianOf } from "../../../util/lists/averages.js";
import { roundScore } from "../../../model/scoring/rounding.js";
import { counted } from "../../../util/text/counted.js";
import type { ClassView } from "./class-view.js";
import { bar, markup, type Markup } from "./markup.js";

const BANDS = 10;

export function spreadSection({ students }: ClassView): Markup {
  const graded = students.map(({ result }) => result).filter(({ status }) => status === "graded");
  return markup`<section id="scores"><h2>Scores</h2>
    ${graded.length === 0 ? markup`<p>No submission was graded.</p>` : spreadOf(graded)}
  </section>`;
}

/** How many scores are in each tenth of the maximum. Full marks come last, apart from those just short of them. */
export function bandCounts(scores: number[], maxScore: number): number[] {
  const counts = new Array<number>(BANDS + 1).fill(0);
  const hundredths = (points: number): number => Math.round(points * 100);
  for (const score of scores) {
    counts[score >= maxScore ? BANDS : Math.floor((BANDS * hundredths(score)) / hundredths(maxScore))]++;
  }
  return counts;
}

function spreadOf(graded: StudentResult[]): Markup {
  const [{ maxScore }] = graded;
  const scores = graded.map(({ score }) => score ?? 0).sort((a, b) => a - b);
  const counts = bandCounts(scores, maxScore);
  const figures = {
    Median: roundScore(medianOf(scores)),
    Mean: roundScore(meanOf(scores)),
    Lowest: scores[0],
    Highest: scores[scores.length - 1],
    "With full marks": counts[BANDS],
  };
  return markup`
    <p class="quiet">Of the ${counted(graded.length, "student")} whose work was graded, out of ${maxScore}.</p>
    <dl class="figures">${Object.entries(figures).map(([name, value]) => markup`<div class="card"><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
    <div class="side-by-side">
      <div class="card chart"><h3>Students by score</h3>${histogram(counts, maxScore)}</div>
      <div class="card"><h3>Mean for each criterion</h3>${criterionMeans(graded)}</div>
    </div>`;
}

function histogram(counts: number[], maxScore: number): Markup {
  const tallest = Math.max(...counts);
  const edge = (band: number): number => roundScore((maxScore * band) / BANDS);
  const columns = counts.map((count, band) => {
    const height = Math.ceil((100 * count) / tallest);
    const range = band === BANDS ? "full marks" : `from ${edge(band)} to under ${edge(band + 1)}`;
    return markup`<li title="${counted(count, "student")}, ${range}">
      <span class="unseen">${counted(count, "student")}, ${range}</span>
      <svg aria-hidden="true">
        <rect y="${100 - height}%" width="100%" height="${height}%"/>
        ${count > 0 && markup`<text x="50%" y="${100 - height}%" dy="-5">${count}</text>`}
      </svg>
      <span aria-hidden="true">${band === BANDS ? "Full" : `${edge(band)}+`}</span>
    </li>`;
  });
  return markup`<ol class="histogram">${columns}</ol>`;
}

function criterionMeans(graded: StudentResult[]): Markup {
  const rows = graded[0].criteria.map(({ id, title, maxScore }, index) => {
    const mean = meanOf(graded.map(({ criteria }) => criteria[index].score));
    // Rounded down, so that a criterion on which someone lost points never looks fully earned.
    const shown = Math.floor(roundScore(mean * 1000) / 100) / 10;
    return markup`<tr><th scope="row" title="${title}">${id}</th><td>${bar(mean / maxScore)}</td><td>${shown} / ${maxScore}</td></tr>`;
  });
  return markup`<table class="means">${rows}</table>`;
}
