import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { progressOf } from "../../model/checks/progress.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { progressText } from "../../student/wording.js";
import type { AssignmentStatus } from "./watch-session.js";

const BAR_WIDTH = 12;

/** How far the assignment on screen has come, and a clock that shows that the last save was seen. */
export function ProgressLine({ status }: { status: AssignmentStatus }): ReactNode {
  const { assignment, report, isChecking, checkedAt } = status;
  const { passed, total } = progressOf(report?.result.criteria ?? []);
  const filled = total === 0 ? 0 : Math.floor((BAR_WIDTH * passed) / total);
  return (
    <Box justifyContent="space-between" columnGap={1}>
      <Text wrap="truncate">
        <Text bold>{asTerminalText(assignment.title)}</Text> <Text color="green">{"█".repeat(filled)}</Text>
        <Text dimColor>{"░".repeat(BAR_WIDTH - filled)}</Text> {report && progressText(report)}
      </Text>
      <Box flexShrink={0}>
        {isChecking ? (
          <Text color="yellow">checking…</Text>
        ) : (
          <Text dimColor>checked {checkedAt?.toLocaleTimeString("en-GB")}</Text>
        )}
      </Box>
    </Box>
  );
}
