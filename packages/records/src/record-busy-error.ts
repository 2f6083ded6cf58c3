export class RecordBusyError extends Error {
  override name = "RecordBusyError";

  constructor() {
    super("Another drift is running here and holds the lock on records/. Wait for it to end, or stop it.");
  }
}
