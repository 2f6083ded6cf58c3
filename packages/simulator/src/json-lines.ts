import { BadRequest } from "./bad-request.ts";

export function toJsonLines(lines: object[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

export function fromJsonLines<T>(text: string): T[] {
  try {
    return text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));
  } catch {
    throw new BadRequest("The file is not valid JSON Lines.");
  }
}
