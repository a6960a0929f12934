// When the panel closes, the focus goes to the student who was last in it, so that the reader goes on from there.
import { useEffect, useRef } from "react";
import { hashOf, type Address } from "../../staff/address.js";

export function useReturnFocus({ student, from }: Address): void {
  const last = useRef<Address>(undefined);
  useEffect(() => {
    const closed = student === undefined ? last.current : undefined;
    last.current = student === undefined ? undefined : { student, from };
    if (closed === undefined) return undefined;
    // After Back, the browser first puts the scroll position back.
    const frame = requestAnimationFrame(() => {
      const link = document.querySelector<HTMLElement>(`a[href="${hashOf(closed)}"]`);
      link?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [student, from]);
}
