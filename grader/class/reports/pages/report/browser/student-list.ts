// The list that a student was opened from, which Previous and Next go through.
import type { Address } from "../../staff/address.js";
import { rowsAt } from "../../staff/columns.js";
import { reportColumns } from "../report-columns.js";
import type { ReportData, ReportStudent } from "../report-data.js";

export interface StudentList {
  title: string;
  students: ReportStudent[];
  /** What they all got wrong. */
  mistake?: string;
}

export function listAt(address: Address, report: ReportData): StudentList {
  const named = <Item extends { id: string }>(items: Item[]): Item | undefined =>
    items.find(({ id }) => id === address.from);
  const at = (indexes: number[]): ReportStudent[] => [...new Set(indexes)].map((index) => report.students[index]);
  const [concern, mistake, pair] = [named(report.concerns), named(report.mistakes), named(report.similar.pairs)];
  if (concern) return { title: concern.title, students: at(concern.rows.flatMap(({ students }) => students)) };
  if (mistake) return { title: mistake.text, students: at(mistake.students), mistake: mistake.text };
  if (pair) return { title: "A similar pair", students: at(pair.students) };
  const title = [address.section && `Section ${address.section}`, address.search && `“${address.search}”`];
  return {
    title: title.filter(Boolean).join(", ") || "All students",
    students: rowsAt(address, report.students, reportColumns(report)),
  };
}
