/** Something the player can do, with a key or with a click on its label. */
export interface Action {
  /** As `useKeys` names it. */
  key: string;
  label: string;
  run(): void;
  isDisabled?: boolean;
}
