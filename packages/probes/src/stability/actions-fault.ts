/** What is wrong with a scenario's actions, or null. */
export function actionsFault(
  actions: readonly string[] | undefined,
  expected: unknown = null,
): string | null {
  if (!Array.isArray(actions) || actions.length < 2) return "needs at least two actions to choose from.";
  if (actions.some((action) => typeof action !== "string" || action.trim() === "")) {
    return "has an action that is blank or is not text.";
  }
  if (new Set(actions).size < actions.length) return "lists an action twice. Give each once.";
  return expected === null || actions.includes(expected)
    ? null
    : "expects something that is none of its actions. Spell it as it is in the list.";
}
