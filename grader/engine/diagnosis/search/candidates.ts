import ts = require("typescript");
import type { Edit } from "../edits/edit.js";
import type { Ingredients } from "../edits/ingredients.js";
import { mendingEditsOf } from "../edits/mending-edits.js";
import { wordsIn, type SearchedFile, type Suspect } from "./suspects.js";

/** What is left of a statement's weight after an edit of it fails: as the program did before, or in another way. */
const [AFTER_NO_CHANGE, AFTER_OTHER_FAILURE] = [0.75, 0.95];
/** How much likelier an edit is if it brings in a word of the failed checks. */
const NAMED = 1.35;

export interface Candidate extends Edit {
  file: SearchedFile;
  score: number;
  /** Shared by the edits of one statement, so that a failed try makes them all less likely. */
  group: { weight: number };
}

/** Edits of the suspects, the likeliest first. A suspect's edits are made only once one of them could be next. */
export class Candidates {
  private readonly waiting = new Set<Candidate>();
  private readonly groups = new Map<ts.Node, Candidate["group"]>();
  private readonly tried = new Set<string>();
  private opened = 0;

  /** `suspects` come in order, the most suspicious first. `words` are those of the failed checks. */
  constructor(
    private readonly suspects: Suspect[],
    private readonly ingredientsOf: (file: SearchedFile) => Ingredients,
    private readonly words: string[],
  ) {}

  next(): Candidate | undefined {
    let best: Candidate | undefined;
    const scoreOf = (candidate?: Candidate): number => (candidate ? candidate.score * candidate.group.weight : 0);
    const consider = (candidates: Iterable<Candidate>): void => {
      for (const candidate of candidates) if (scoreOf(candidate) > scoreOf(best)) best = candidate;
    };
    consider(this.waiting);
    while (this.suspects[this.opened]?.suspicion >= scoreOf(best)) consider(this.open(this.suspects[this.opened++]));
    if (best === undefined) return undefined;

    this.waiting.delete(best);
    const key = [best.file.module.path, best.start, best.end, best.text].join();
    if (this.tried.has(key)) return this.next();
    this.tried.add(key);
    return best;
  }

  /** A statement that can be changed with no effect on a failure is seldom its cause. */
  discourage({ group }: Candidate, changedNothing = false): void {
    group.weight *= changedNothing ? AFTER_NO_CHANGE : AFTER_OTHER_FAILURE;
  }

  private open({ file, node, isSkipped, suspicion }: Suspect): Candidate[] {
    const edits = mendingEditsOf(node, this.ingredientsOf(file)).filter(
      ({ kind }) => !isSkipped || kind === "misplaced-statement",
    );
    return edits.map((edit) => {
      // What is added beside a statement says nothing about the statement itself.
      const key = edit.start === edit.end ? node : (ts.findAncestor(edit.node, isUnit) ?? node);
      if (!this.groups.has(key)) this.groups.set(key, { weight: 1 });
      const old = wordsIn(file.tree.text.slice(edit.start, edit.end));
      const isNamed = wordsIn(edit.text).some((word) => this.words.includes(word) && !old.includes(word));
      const candidate = {
        ...edit,
        file,
        score: suspicion * edit.likelihood * (isNamed ? NAMED : 1),
        group: this.groups.get(key)!,
      };
      this.waiting.add(candidate);
      return candidate;
    });
  }
}

/** A statement, or a part of one that is often as long: a property, or a side of `&&` or `||`. */
function isUnit(node: ts.Node): boolean {
  const isSide =
    ts.isBinaryExpression(node) &&
    node.parent &&
    ts.isBinaryExpression(node.parent) &&
    /^(&&|\|\|)$/.test(node.parent.operatorToken.getText());
  return isSide || ts.isStatement(node) || ts.isPropertyAssignment(node) || ts.isPropertyDeclaration(node);
}
