import type { Command } from "commander";

export function defineMeasuringCommands(_program: Command): void {}
