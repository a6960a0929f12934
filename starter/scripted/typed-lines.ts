let left: string[] = [];

export function setTypedLines(lines: string[]): void {
  left = [...lines];
}

/** The `readLine` of unit tests. It never waits for a keyboard. */
export function readLine(prompt: string = ""): string {
  const line = left.shift();
  if (line !== undefined) return line;
  const error = new Error(`The program asked "${prompt}", and no input was left. Give it more with scriptInput(…).`);
  Error.captureStackTrace(error, readLine);
  throw error;
}
