import type { Command } from "commander";

export function defineExchangeCommands(_program: Command): void {}
