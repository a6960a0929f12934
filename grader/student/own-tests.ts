// What a student is told of the small changes to their own program that their tests miss.
import { setAsideLines, type Change, type OwnTestsReport } from "../model/student-tests.js";
import { groupBy } from "../util/lists/group-by.js";
import { counted } from "../util/text/counted.js";
import { asTerminalText } from "../util/text/terminal-text.js";

export const TRYING_OWN_TESTS = "Making small changes to your program, to see whether your tests notice.";

const MOST_SHOWN_IN_A_FUNCTION = 3;
const ADVICE = `Add a test that would fail after each change that breaks a rule of the spec.
A change that breaks none, such as one to the layout, needs no test.`;

interface MissedInFunction {
  within: string;
  missed: Change[];
  /** No test notices any change there. */
  isUntested: boolean;
}

function missedByFunction({ caught, missed }: OwnTestsReport): MissedInFunction[] {
  return [...groupBy(missed, ({ file, within }) => `${file}:${within}`).values()].map((own) => ({
    within: own[0].within,
    missed: own,
    isUntested: !caught.some(({ file, within }) => file === own[0].file && within === own[0].within),
  }));
}

function ownTestsSummary({ passing, setAside, caught, missed, untried }: OwnTestsReport): string {
  const total = passing + setAside.length;
  if (passing === 0) return total === 0 ? "No test of yours has run." : "None of your tests can catch a fault yet.";
  const tried = counted(caught.length + missed.length, "small change");
  const rest = untried > 0 ? ` ${untried} more were not tried.` : "";
  return `Your tests notice ${caught.length} of ${tried} to your program.${rest}`;
}

/** `pathOf` gives a file's name as it is to be shown. */
export function ownTestsText(report: OwnTestsReport, pathOf = (file: string): string => file): string {
  const changes = missedByFunction(report).flatMap(({ within, missed, isUntested }) => {
    const shown = missed.slice(0, isUntested ? 1 : MOST_SHOWN_IN_A_FUNCTION);
    return [
      isUntested ? `No test notices any change in ${within}, such as:` : `Missed in ${within}:`,
      ...shown.map(({ file, line, change }) => `  ${pathOf(file)}:${line}  ${change}`),
      ...(!isUntested && missed.length > shown.length ? [`  … and ${missed.length - shown.length} more`] : []),
    ];
  });
  const setAside = setAsideLines(report.setAside, "fails on your program as it is").map((line) => `  ${line}`);
  const paragraphs = [
    [ownTestsSummary(report), ...report.notes.map((note) => `Note: ${note}`)],
    setAside.length > 0 ? ["These were left out:", ...setAside] : [],
    changes,
    changes.length > 0 ? [ADVICE] : [],
  ];
  return asTerminalText(paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
}
