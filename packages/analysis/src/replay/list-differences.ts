const LONGEST_VALUE = 60;

/** Where two JSON values differ. An element of a list is named by its `id` where it has one. */
export function listDifferences(recorded: unknown, replayed: unknown, path = ""): string[] {
  if (JSON.stringify(recorded) === JSON.stringify(replayed)) return [];
  if (!isContainer(recorded) || !isContainer(replayed)) {
    return [`${path} is ${show(recorded)} on record, and ${show(replayed)} on replay`];
  }
  const keys = new Set([...Object.keys(recorded), ...Object.keys(replayed)]);
  const differences = [...keys].flatMap((key) => {
    const value = recorded[key];
    const step = Array.isArray(recorded) ? `[${isContainer(value) ? (value.id ?? key) : key}]` : `.${key}`;
    return listDifferences(value, replayed[key], path === "" ? key : path + step);
  });
  return differences.length > 0 ? differences : [`${path || "the summary"} has its fields in another order`];
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? "absent";
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
