// Asks for a zip, or for files of code, and takes them in.
import { useRef, type ReactNode } from "react";
import { useDesk } from "../desk.js";

export function OpenButton({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const { open } = useDesk();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className={className} onClick={() => input.current!.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) open([...target.files]);
          // So that the same file can be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}
