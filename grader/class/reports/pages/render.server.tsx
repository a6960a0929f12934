// Every kind of page as HTML. The build bundles this file with React's production build, which is several times faster.
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server.edge";
import { asTerminalText } from "../../../util/text/terminal-text.js";
import { Document } from "./document.js";
import { Feedback, type FeedbackProps } from "./feedback/feedback.js";
import type { PageAssets } from "./page-assets.js";
import type { ReportData } from "./report/report-data.js";
import { Report } from "./report/report.js";

export function feedbackPage(title: string, feedback: FeedbackProps, assets: PageAssets): string {
  return page(
    title,
    assets,
    <main>
      <Feedback {...feedback} />
    </main>,
  );
}

/** It can be read as it is. Its script draws it again, to make it answer. */
export function reportPage(report: ReportData, assets: PageAssets): string {
  return page(
    `${report.title}: class report`,
    assets,
    <div id="root">
      <Report report={report} />
    </div>,
  );
}

/** Escape codes, and marks that reorder text, are spelled out as they are in the terminal. */
function page(title: string, assets: PageAssets, body: ReactNode): string {
  const html = renderToStaticMarkup(
    <Document title={title} assets={assets}>
      {body}
    </Document>,
  );
  return `<!doctype html>${asTerminalText(html)}\n`;
}
