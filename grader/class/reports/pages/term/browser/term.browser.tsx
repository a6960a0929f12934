// The script of the term's page.
import { embeddedText, startPage } from "../../staff/browser/start-page.js";
import { TERM_DATA_ID, type TermData } from "../term-data.js";
import { TermOverview } from "../term-overview.js";

startPage(<TermOverview term={JSON.parse(embeddedText(TERM_DATA_ID)) as TermData} />);
