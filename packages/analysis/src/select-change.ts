import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { Change } from "./change.ts";

export interface ChangeChoice {
  /** A change's id, the start of one, or an arm. */
  id?: string | undefined;
  arm?: string | undefined;
  run?: string | undefined;
}

const MOST_LISTED = 5;

/** The change that the user named, or the latest that fits, a standing one before a withdrawn one. */
export function selectChange(changes: Change[], { id, arm, run }: ChangeChoice): Change {
  if (changes.length === 0) throw new InputError("No change is on record, so there is none to explain.");
  const fitting = changes
    .filter((change) => arm === undefined || change.arm === arm)
    .filter((change) => run === undefined || [change, ...change.evidence].some((each) => each.run === run));
  const ofArm = fitting.filter((change) => id === undefined || change.arm === id);
  const byId = fitting.filter((change) => id !== undefined && change.id.startsWith(id));
  const found =
    ofArm.findLast(({ withdrawn }) => !withdrawn) ?? ofArm.at(-1) ?? (byId.length === 1 && byId[0]);
  if (found) return found;
  const asked = [id, arm, run].flatMap((each) => (each === undefined ? [] : [quote(each)])).join(" and ");
  const listed = (byId.length > 0 ? byId : changes)
    .slice(-MOST_LISTED)
    .map((change) => `${change.id} (${quote(change.arm)} in ${quote(change.run)})`);
  const problem = byId.length > 1 ? "More than one change" : "No change";
  throw new InputError(`${problem} fits ${asked}. Give an id, such as: ${listed.join(", ")}.`);
}
