// A student's result and code, unpacked from the report.
import { inflateSync, strFromU8, strToU8 } from "fflate";
import { useMemo } from "react";
import { embeddedText } from "../../staff/browser/start-page.js";
import { EMBEDDED, type StudentWork } from "../report-data.js";

export function useWork(student: number): StudentWork {
  return useMemo(() => {
    const json = inflateSync(bytesOf(EMBEDDED.workOf(student)), { dictionary: bytesOf(EMBEDDED.dictionary) });
    return JSON.parse(strFromU8(json)) as StudentWork;
  }, [student]);
}

function bytesOf(id: string): Uint8Array {
  return strToU8(atob(embeddedText(id)), true);
}
