// A link to another screen. Focus goes with the screen, so that the next key is not taken for another click.
import type { ComponentProps, ReactNode } from "react";
import { useMarking } from "./marking-context.js";
import { addressOf, type Route } from "./use-route.js";

export function RouteLink({ to, ...props }: { to: Route } & ComponentProps<"a">): ReactNode {
  const { go } = useMarking();
  return (
    <a
      {...props}
      href={addressOf(to)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        event.currentTarget.blur();
        go(to);
      }}
    />
  );
}
