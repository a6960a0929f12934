import { GRADING_SCRIPT, INSTALL_COMMAND, PACKAGE_FOLDER } from "../grader-package.js";
import type { PrairieLearnResults } from "./results.js";

const HOME_IN_IMAGE = "/opt/rollcall";

const GRADER_FAILED: PrairieLearnResults = {
  gradable: false,
  message: "The grader failed, which says nothing about your work. No attempt was used. Please tell the course staff.",
};

export const dockerfile = (
  node: string,
): string => `# The image holds rollcall and what it depends on. The checks and the seed stay in tests/, so it may be public.
FROM node:${node}-slim
WORKDIR ${HOME_IN_IMAGE}
COPY ${PACKAGE_FOLDER}/package.json ${PACKAGE_FOLDER}/package-lock.json ./
RUN ${INSTALL_COMMAND}
COPY ${PACKAGE_FOLDER}/ ./
`;

export const RUN_SCRIPT = `#!/bin/sh
# Grades one submission. PrairieLearn runs this as /grade/tests/run.sh.
root=\${ROLLCALL_ROOT:-$(cd "$(dirname "$0")/.." && pwd)}

if ! node "\${ROLLCALL_HOME:-${HOME_IN_IMAGE}}/${GRADING_SCRIPT}" prairielearn "$root"; then
  mkdir -p "$root/results"
  echo '${JSON.stringify(GRADER_FAILED)}' >"$root/results/results.json"
fi
`;

/** Git on Windows would otherwise give the script line ends that keep it from starting. */
export const GIT_ATTRIBUTES = "*.sh text eol=lf\n";
