import { GRADING_SCRIPT, INSTALL_COMMAND, PACKAGE_FOLDER } from "../grader-package.js";

/** `node` is a whole version, or a major number for its latest release. */
export const setupScript = (node: string): string => `#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Nothing later uses the network.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$PWD/node/bin:$PATH"

wanted=v${node}
found=$(node --version 2>/dev/null || echo v0)
if ! printf '%s\\n' "$wanted" "$found" | sort -V -C; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y ca-certificates curl; }
  case $(uname -m) in
    aarch64 | arm64) system=linux-arm64 ;;
    *) system=linux-x64 ;;
  esac
  download() {
    curl --fail --silent --show-error --location --retry 3 --output "$1" "https://nodejs.org/dist/${node.includes(".") ? `v${node}` : `latest-v${node}.x`}/$1"
  }
  download SHASUMS256.txt
  archive=$(grep -o "node-v[0-9.]*-$system.tar.gz$" SHASUMS256.txt)
  download "$archive"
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
