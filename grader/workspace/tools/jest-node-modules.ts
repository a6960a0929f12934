// Lets a student's test import a program that reads files or standard input. It runs before each test file.
import fs from "node:fs";
import { Readable } from "node:stream";
import { testedAssignment } from "../../../starter/scripted/project.js";

const assignment = testedAssignment();

if (assignment?.hasNodeModules) {
  const [before, { readFileSync }] = [process.cwd(), fs];
  // A relative path starts from the program's own folder, as it does in the checks.
  process.chdir(assignment.work);
  // Nobody types during a test, so the input is empty. Reading the real one would wait for ever.
  Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from([]), { fd: 0 }) });
  fs.readFileSync = ((file: fs.PathOrFileDescriptor, options?: BufferEncoding) => {
    if (file !== 0 && file !== "/dev/stdin") return readFileSync(file, options);
    return options ? "" : Buffer.alloc(0);
  }) as typeof readFileSync;
  afterAll(() => {
    process.chdir(before);
    fs.readFileSync = readFileSync;
  });
}
