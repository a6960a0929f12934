// The class report's script.
import { embeddedText, startPage } from "../../staff/browser/start-page.js";
import { EMBEDDED, type ReportData } from "../report-data.js";
import { Report } from "../report.js";
import { PairCode } from "./pair-code.js";
import { StudentPanel } from "./student-panel.js";

const report = JSON.parse(embeddedText(EMBEDDED.report)) as ReportData;

startPage(
  <>
    <Report report={report} codeOf={(pair) => <PairCode report={report} pair={pair} />} />
    <StudentPanel report={report} />
  </>,
);
