// Programs that are alike.
import type { ReactNode } from "react";
import { Tags } from "../../../../ui/tags.js";
import { counted } from "../../../../util/text/counted.js";
import { Count } from "../staff/count.js";
import { Disclosure } from "../staff/disclosure.js";
import { StudentName } from "../staff/student-name.js";
import type { Pair, ReportData } from "./report-data.js";
import { StudentLinks } from "./student-links.js";

interface Props {
  report: ReportData;
  /** A pair's code, which only the report's script can unpack. */
  codeOf?(pair: Pair): ReactNode;
}

export function PairsSection({ report, codeOf }: Props): ReactNode {
  const { pairs, found, failure } = report.similar;
  return (
    <section id="pairs">
      <h2>Similar pairs</h2>
      <p className="quiet">
        Small programs look alike, and a lecture's example or a shared tutor makes them more so. A pair is a prompt to
        look, not a finding, and it changes no score. Names, texts, comments and layout are ignored. So are the
        starter's code and code that is common in this class.
      </p>
      {failure !== undefined && <p>The programs could not be compared: {failure}</p>}
      {failure === undefined && found === 0 && <p className="all-clear">No two programs stand out as alike.</p>}
      {found > pairs.length && <p>{`These are the closest ${pairs.length} of ${counted(found, "pair")}.`}</p>}
      {pairs.length > 0 && (
        <div className="card rows">
          {pairs.map((pair) => {
            const [one, other, ...alsoSame] = pair.students;
            const percent = `${Math.floor(pair.share * 100)}%`;
            const summary = (
              <>
                <Count figure={percent} share={pair.share} />
                <span>
                  <StudentName student={report.students[one]} /> and <StudentName student={report.students[other]} />
                  {alsoSame.length > 0 && `, and ${alsoSame.length} more`}
                  <Tags labels={[`${counted(pair.blocks.length, "block")} alike`]} />
                </span>
              </>
            );
            return (
              <Disclosure key={pair.id} id={pair.id} className="pair" summary={summary} lazy>
                <p className="quiet">
                  The marked lines are alike. They hold {percent} of the uncommon code in one of the programs.
                  {alsoSame.length > 0 && " All of these students have the same program."}
                </p>
                <StudentLinks report={report} students={pair.students} from={pair.id} />
                {codeOf?.(pair)}
              </Disclosure>
            );
          })}
        </div>
      )}
    </section>
  );
}
