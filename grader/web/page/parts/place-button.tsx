// A file and line, which puts the editor's cursor there.
import type { ReactNode } from "react";
import { placeOf } from "../../../model/checks/wording.js";
import { useDesk, type CodePlace } from "../desk.js";

export function PlaceButton({ place: { file, line, column } }: { place: Partial<CodePlace> }): ReactNode {
  const { showCode, state } = useDesk();
  if (file === undefined || !Object.hasOwn(state.files, file)) return null;
  return (
    <button className="link place" onClick={() => showCode({ file, line, column })}>
      {placeOf({ file, line })}
    </button>
  );
}
