import { stemOf } from "../item.js";
import { sortedGroups, type Layout } from "./layout.js";

/** One folder, zip or file for each student. Cloned repositories are laid out like this. */
export const plain: Omit<Layout, "countOwn"> = {
  platform: "folder",

  findAttempts: (entries) => ({
    attempts: sortedGroups(entries, stemOf).map((items) => {
      const names = items.map(({ name }) => name).join(" and ");
      return {
        details: { id: stemOf(items[0]) },
        entries: items,
        items,
        flags: items.length > 1 ? [`${names} share a name, so they were read as one student's work.`] : [],
      };
    }),
  }),
};
