import ts = require("typescript");
import { lineOf, parse, topLevelNames, type SourceText } from "../syntax.js";
import type { Problem } from "./problem-in.js";

/**
 * A name that is declared twice at the top level keeps the whole file from loading. This blanks all but one: the last
 * that is not the starter's TODO.
 */
export function withoutRedeclarations(source: SourceText): { text: string; problems: Problem[] } {
  const file = parse(source);
  const values = topLevelNames(file).filter(({ kind }) => kind === "value");
  const problems: Problem[] = [];
  let { text } = source;
  for (const name of new Set(values.map((value) => value.name))) {
    const statements = values
      .filter((value) => value.name === name)
      .map(({ node }) => ts.findAncestor(node, (above) => above.parent === file)!);
    const kept = statements.findLast((statement) => !/Error\(["'`]TODO/.test(statement.getText())) ?? statements[0];
    for (const statement of statements.filter((other) => other !== kept)) {
      text =
        text.slice(0, statement.getStart()) + statement.getText().replace(/[^\n]/g, " ") + text.slice(statement.end);
      const reason = `${name} is declared here, and also on line ${lineOf(file, kept.getStart())}. Remove one of them.`;
      problems.push({ line: lineOf(file, statement.getStart()), reason });
    }
  }
  return { text, problems };
}
