import type { Command } from "commander";

export function defineStartingCommands(_program: Command): void {}
