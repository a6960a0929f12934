// A switch that the address remembers.
import { use } from "react";
import { NavigationContext } from "./address.js";

export function useToggle(id: string): [isToggled: boolean, toggle: () => void] {
  const { address, change } = use(NavigationContext);
  const ids = address.toggled?.split(" ") ?? [];
  const isToggled = ids.includes(id);
  return [
    isToggled,
    () => change({ toggled: (isToggled ? ids.filter((each) => each !== id) : [...ids, id]).join(" ") }),
  ];
}
