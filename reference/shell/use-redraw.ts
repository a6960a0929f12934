import { useReducer } from "react";

/** The reference solutions change their objects in place, which React cannot see. Call the result after a change. */
export function useRedraw(): () => void {
  return useReducer((changes: number) => changes + 1, 0)[1];
}
