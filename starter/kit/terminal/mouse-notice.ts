/** What to tell the player if this Node cannot pass on clicks. On Windows, that came with 22.17 and 24.2. */
export function mouseNotice(platform: string, nodeVersion: string): string | undefined {
  const [major, minor] = nodeVersion.split(".").map(Number);
  const getsClicks = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  if (platform !== "win32" || getsClicks) return undefined;
  return (
    `On Windows, mouse clicks need Node 22.17, or 24.2 or later. This is ${nodeVersion}.\n` +
    "Use the arrow keys and Enter, or install the LTS version from nodejs.org."
  );
}
