import { GRADING_SCRIPT, INSTALL_COMMAND, NODE_VERSION, PACKAGE_FOLDER } from "../grader-package.js";

export const SETUP_SCRIPT = `#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Nothing later uses the network.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$PWD/node/bin:$PATH"

wanted=v${NODE_VERSION}
found=$(node --version 2>/dev/null || echo v0)
if ! printf '%s\\n' "$wanted" "$found" | sort -V -C; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y ca-certificates curl; }
  case $(uname -m) in
    aarch64 | arm64) archive=node-$wanted-linux-arm64.tar.gz ;;
    *) archive=node-$wanted-linux-x64.tar.gz ;;
  esac
  for file in "$archive" SHASUMS256.txt; do
    curl --fail --silent --show-error --location --retry 3 --output "$file" "https://nodejs.org/dist/$wanted/$file"
  done
  grep " $archive$" SHASUMS256.txt | sha256sum --check
  mkdir -p node
  tar -xzf "$archive" -C node --strip-components=1
  rm "$archive" SHASUMS256.txt
  hash -r
fi

cd ${PACKAGE_FOLDER}
${INSTALL_COMMAND}
`;

export const RUN_SCRIPT = `#!/usr/bin/env bash
# Grades one submission. If the grader fails there is no result, which Gradescope reports as the autograder's failure.
set -euo pipefail
# Gradescope runs a copy of this script from /autograder. The original is in /autograder/source.
here=$(cd "$(dirname "$0")" && pwd)
[ -d "$here/source" ] || here=$(dirname "$here")
root=\${ROLLCALL_ROOT:-$here}

rm -f "$root/results/results.json"
export PATH="$root/source/node/bin:$PATH"
exec node "$root/source/${PACKAGE_FOLDER}/${GRADING_SCRIPT}" gradescope "$root"
`;
