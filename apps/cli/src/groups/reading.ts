import type { Command } from "commander";

export function defineReadingCommands(_program: Command): void {}
