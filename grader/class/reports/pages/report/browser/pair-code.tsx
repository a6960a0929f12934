// Two programs that are alike: each block beside the one that it matches, and then both in full.
import type { ReactNode } from "react";
import { Disclosure } from "../../staff/disclosure.js";
import { StudentName } from "../../staff/student-name.js";
import type { Pair, ReportData } from "../report-data.js";
import { BlockListing } from "./block-listing.js";
import { useWork } from "./use-work.js";

export function PairCode({ report, pair: { id, students, blocks } }: { report: ReportData; pair: Pair }): ReactNode {
  const files = [useWork(students[0]).files, useWork(students[1]).files];
  const listing = (side: number, path: string, only?: number): ReactNode => {
    const file = files[side].find((each) => each.path === path);
    const owner = <StudentName student={report.students[students[side]]} />;
    const spans = blocks.map((block) => block[side]);
    return file && <BlockListing key={`${side} ${path}`} file={file} owner={owner} spans={spans} only={only} />;
  };
  return (
    <>
      {blocks.map((block, index) => (
        <div key={index} className="block">
          <h3>{`Block ${index + 1} of ${blocks.length}`}</h3>
          <div className="side-by-side">{block.map(({ path }, side) => listing(side, path, index))}</div>
        </div>
      ))}
      <Disclosure id={`${id}-whole`} className="more" summary="Both programs in full" lazy>
        <div className="side-by-side">
          {files.map((own, side) => (
            <div key={side}>{own.map(({ path }) => listing(side, path))}</div>
          ))}
        </div>
      </Disclosure>
    </>
  );
}
