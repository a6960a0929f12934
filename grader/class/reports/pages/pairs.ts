// Similar programs, side by side.
import type { Side, SimilarPair, SimilarPairs } from "../similarity/similar-pairs.js";
import { counted } from "../../../util/text/counted.js";
import {
  filesOf,
  nameOf,
  feedbackButton,
  feedbackButtons,
  ownersOf,
  type ClassView,
  type StudentView,
} from "./class-view.js";
import { listing } from "./listing.js";
import { bar, markup, type Content, type Markup } from "./markup.js";

export function* pairsSection(view: ClassView, similar: SimilarPairs): Iterable<string> {
  const owners = ownersOf(view);
  yield markup`<section id="pairs"><h2>Similar pairs</h2>
    <p class="quiet">${[
      "Small programs look alike, and a lecture's example or a shared tutor makes them more so. ",
      "A pair is a prompt to look, not a finding, and it changes no score. ",
      "Names, texts, comments and layout are ignored. So are the starter's code and code that is common in this class.",
    ]}</p>
    ${outcomeOf(similar)}`.html;
  for (const pair of similar.pairs) yield pairOf(pair, view, (id) => owners.get(id)!).html;
  yield "</section>";
}

function outcomeOf({ pairs, found, failure }: SimilarPairs): Content {
  if (failure !== undefined) return markup`<p>The programs could not be compared: ${failure}</p>`;
  if (found === 0) return markup`<p class="all-clear">No two programs stand out as alike.</p>`;
  return found > pairs.length && markup`<p>These are the closest ${pairs.length} of ${counted(found, "pair")}.</p>`;
}

function pairOf(
  { sides, alsoSame, share }: SimilarPair,
  view: ClassView,
  ownerOf: (id: string) => StudentView,
): Markup {
  const [one, other] = sides.map(({ handInId }) => ownerOf(handInId));
  const lines = Math.min(...sides.map((side) => [...side.lines.values()].flat().length));
  const percent = Math.floor(share * 100);
  const more = alsoSame.length > 0 && `, and ${alsoSame.length} more`;
  return markup`<details class="card pair">
    <summary>
      <span class="count"><b>${percent}%</b>${bar(share)}</span>
      <span>${nameOf(one)} and ${nameOf(other)}${more} <span class="tag">${counted(lines, "line")} alike</span></span>
    </summary>
    <p class="quiet">The marked lines are alike. They hold ${percent}% of the uncommon code in one of the programs.</p>
    ${alsoSame.length > 0 && markup`<p>These have the same program as both:</p>${feedbackButtons(alsoSame.map(ownerOf))}`}
    <div class="side-by-side">${[sideOf(sides[0], one, view), sideOf(sides[1], other, view)]}</div>
  </details>`;
}

function sideOf({ lines }: Side, student: StudentView, view: ClassView): Markup {
  const listings = filesOf(view, student).flatMap((file) => {
    const alike = lines.get(file.path) ?? [];
    return alike.length > 0 ? listing(file, new Map(alike.map((line) => [line, {}]))) : [];
  });
  return markup`<div><h3>${feedbackButton(student)}</h3>${listings}</div>`;
}
