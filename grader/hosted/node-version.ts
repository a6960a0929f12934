/** The first choice for an export whose own Node no longer gets security fixes. The tests run on it. */
const TESTED_MAJOR = 24;

/**
 * The Node for a platform to install: a whole version, or a major number that stands for its latest release.
 * It is the Node that makes the export if that still gets security fixes, since another can format a number differently.
 */
export function nodeForExport(own = process.versions.node, today = new Date()): string {
  if (isMaintained(parseInt(own), today)) return own;
  let major = TESTED_MAJOR;
  while (!isMaintained(major, today)) major++;
  return String(major);
}

/**
 * By Node's release schedule, long-term support ends with April: of 2026 for Node 20, and a year later for each line
 * after it. Up to 26, only the even majors are such lines. The odd ones last a few months, which is less than a course.
 */
function isMaintained(major: number, today: Date): boolean {
  if (major < 26 && major % 2 === 1) return false;
  const lastYear = major < 26 ? 2026 + (major - 20) / 2 : 2029 + (major - 26);
  return today < new Date(`${lastYear}-05-01`);
}
