import { join } from "node:path";

/** Where drift keeps what belongs to the user alone, outside every project. Null if `env` names no home. */
export function userFolder(env: Record<string, string | undefined>): string | null {
  if (env.XDG_CONFIG_HOME) return join(env.XDG_CONFIG_HOME, "drift");
  const home = env.HOME || env.USERPROFILE;
  return home ? join(home, ".config", "drift") : null;
}
