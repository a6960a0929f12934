import { jsonPieces } from "../../util/files/stored-json.js";

/** Waits for each piece to be taken, so that a slow reader does not make the whole result pile up in memory. */
export async function printJson(result: object): Promise<void> {
  for (const piece of jsonPieces(result)) {
    const failure = await new Promise((resolve) => process.stdout.write(piece, resolve));
    if (failure) return;
  }
}
