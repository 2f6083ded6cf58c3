import { RecordBusyError } from "./record-busy-error.ts";
import { takeLock } from "./take-lock.ts";

/** Takes the project's one writer's lock, and returns the function that frees it. */
export function takeWriterLock(project: string): () => void {
  const unlock = takeLock(project, "writer");
  if (unlock === null) throw new RecordBusyError();
  return unlock;
}
