import { Box, Text, useInput } from "ink";
import { useState, useSyncExternalStore, type ReactNode } from "react";
import { useWindowSize } from "../../../starter/kit/terminal/use-window-size.js";
import { terminalColors } from "../../host/terminal-colors.js";
import { exampleOf } from "../../student/failures.js";
import { NOT_THE_GRADE } from "../../student/wording.js";
import { replayArguments, restoreArguments } from "../checking/report-text.js";
import { flow } from "./flow.js";
import { Pager } from "./pager.js";
import { listPage, nextPage, specPage, tabText } from "./pages.js";
import { ProgressLine } from "./progress-line.js";
import { useSelectedCause } from "../../student/use-selected-cause.js";
import type { WatchSession } from "./watch-session.js";

type Page = "next" | "list" | "spec";
type Key = [key: string, label: string, action: () => void];

interface WatchScreenProps {
  session: WatchSession;
  /** Called with a rollcall command to run, or with nothing to quit. */
  onLeave(command?: string[]): void;
}

/** Below this height, as in an editor's terminal panel, the ruled lines are left out to make room. */
const ROOMY_ROWS = 18;

/** The assignments and their progress, one page about the current one, and the keys. */
export function WatchScreen({ session, onLeave }: WatchScreenProps): ReactNode {
  const { statuses, current } = useSyncExternalStore(session.subscribe, session.getState);
  const { columns, rows } = useWindowSize();
  const [page, setPage] = useState<Page>("next");
  const { cause, name, skip } = useSelectedCause(current);
  const { assignment, report } = current;
  const failure = cause && exampleOf(cause);
  const missing = report?.missingFiles[0];
  const replay = report && failure && replayArguments(report, failure);

  const hasTests = session.gradesTests(assignment);

  const onNextPage = (action: () => void) => (): void => {
    action();
    setPage("next");
  };
  const pageKey = (key: string, own: Page): Key =>
    page === own ? [key, "back", () => setPage("next")] : [key, own, () => setPage(own)];
  const keys: Key[] = [
    ...(skip ? [["n", "skip", onNextPage(skip)] satisfies Key] : []),
    ...(missing ? [["g", "get starter", () => onLeave(restoreArguments(assignment, missing))] satisfies Key] : []),
    pageKey("s", "spec"),
    pageKey("l", "list"),
    ["r", "run", () => onLeave(["run", assignment.id])],
    ...(replay ? [["p", "replay", () => onLeave(replay)] satisfies Key] : []),
    ["t", "step", () => onLeave(replay ? [...replay, "--step"] : ["step", assignment.id])],
    ...(hasTests ? [["m", "my tests", () => onLeave(["check", assignment.id, "--tests"])] satisfies Key] : []),
    ["u", "submit", () => onLeave(["submit", assignment.id])],
    ["q", "quit", () => onLeave()],
  ];
  useInput((input, { escape, leftArrow, rightArrow, tab, shift, ctrl }) => {
    if (escape) setPage("next");
    else if (leftArrow || (tab && shift)) session.switchAssignment(-1);
    else if (rightArrow || tab) session.switchAssignment(1);
    else if (!ctrl) keys.find(([key]) => key === input.toLowerCase())?.[2]();
  });

  const paint = terminalColors();
  const hasSeveral = statuses.length > 1;
  const rule = rows >= ROOMY_ROWS ? [paint.dim("─".repeat(columns))] : [];
  const tabs = flow(
    statuses.map((each) => tabText(each, each === current, paint)),
    columns,
  );
  const above = hasSeveral && tabs.length <= rows / 8 ? tabs : [];
  const legend = [...(hasSeveral ? [["←→", "switch"]] : []), ...keys];
  const legendRows = flow(
    legend.map(([key, label]) => `${paint.bold(paint.cyan(key))} ${label}`),
    columns,
  );
  const below = [...rule, paint.dim(NOT_THE_GRADE), ...legendRows];
  const size = { columns, rows: Math.max(2, rows - above.length - 1 - rule.length - below.length) };
  const pages = {
    next: () => nextPage(current, cause, size, paint),
    list: () => listPage(current, size, paint),
    spec: () => specPage(current, columns, paint),
  };
  const row = (text: string, index: number): ReactNode => (
    <Text key={index} wrap="truncate">
      {text}
    </Text>
  );
  return (
    <Box flexDirection="column" width={columns}>
      {above.map(row)}
      <ProgressLine status={current} />
      {rule.map(row)}
      <Pager key={page === "next" ? name : `${assignment.id} ${page}`} text={pages[page]()} {...size} />
      {below.map(row)}
    </Box>
  );
}
