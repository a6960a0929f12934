/** A wrong call or unusable input. Its message names the cause and the next step, and is shown without a stack. */
export class UserError extends Error {
  override readonly name = "UserError";
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  // Errors from another realm, such as a worker's or jest's, fail `instanceof`.
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}
