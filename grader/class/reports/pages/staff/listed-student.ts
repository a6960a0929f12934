// A student, as every list on a staff page needs them.
import { searchText } from "../../../../ui/search.js";
import { groupBy } from "../../../../util/lists/group-by.js";

export interface ListedStudent {
  id: string;
  name: string;
  section?: string;
  /** Another student has a name that reads the same, so the id goes beside it. */
  hasNamesake?: boolean;
}

export function listedStudents(people: { id: string; name?: string; section?: string }[]): ListedStudent[] {
  const keyOf = ({ id, name = id }: { id: string; name?: string }): string =>
    searchText(name).split(" ").filter(Boolean).sort().join(" ");
  const byName = groupBy(people, keyOf);
  return people.map(({ id, name = id, section }) => ({
    id,
    name,
    section,
    ...(name !== id && byName.get(keyOf({ id, name }))!.length > 1 && { hasNamesake: true }),
  }));
}
