import type { Command } from "commander";

export function definePlanningCommands(_program: Command): void {}
