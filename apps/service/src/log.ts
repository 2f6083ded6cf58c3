import { printable } from "@drift/reports/printable";

export type Log = (message: string) => void;

export function stderrLog(now: () => Date): Log {
  return (message) => console.error(`${now().toISOString()} ${printable(message)}`);
}
