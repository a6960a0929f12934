// Every kind of page as HTML. The build bundles this file with React's production build, which is several times faster.
// A staff page can be read without its script. The script draws `#root` again, and makes it interactive.
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server.edge";
import { asTerminalText } from "../../../util/text/terminal-text.js";
import { Document } from "./document.js";
import { Feedback, type FeedbackProps } from "./feedback/feedback.js";
import type { PageAssets } from "./page-assets.js";
import type { ReportData } from "./report/report-data.js";
import { Report } from "./report/report.js";
import { OwnTerm, type OwnTermProps } from "./term/own-term.js";
import type { TermData } from "./term/term-data.js";
import { TermOverview } from "./term/term-overview.js";

export function feedbackPage(title: string, feedback: FeedbackProps, assets: PageAssets): string {
  return page(
    title,
    assets,
    <main>
      <Feedback {...feedback} />
    </main>,
  );
}

export function ownTermPage(title: string, own: OwnTermProps, assets: PageAssets): string {
  return page(title, assets, <OwnTerm {...own} />);
}

export function reportPage(report: ReportData, assets: PageAssets): string {
  return page(
    `${report.title}: class report`,
    assets,
    <div id="root">
      <Report report={report} />
    </div>,
  );
}

export function termPage(term: TermData, assets: PageAssets): string {
  return page(
    `${term.title}: the term at a glance`,
    assets,
    <div id="root">
      <TermOverview term={term} />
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
