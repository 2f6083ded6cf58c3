import { Command } from "commander";
import { description, version } from "../../../package.json";
import { defineComparingCommands, defineSetupCommand } from "./groups/comparing.ts";
import { defineDiscoverCommand } from "./groups/discovering.ts";
import { defineExchangeCommands } from "./groups/exchange.ts";
import { defineGateCommands } from "./groups/gating.ts";
import { defineJudgingCommands } from "./groups/judging.ts";
import { defineKeepingCommands } from "./groups/keeping.ts";
import { defineMeasuringCommands } from "./groups/measuring.ts";
import { definePlanningCommands } from "./groups/planning.ts";
import { defineProbeCommands } from "./groups/probing.ts";
import { definePublishingCommands } from "./groups/publishing.ts";
import { defineReadingCommands } from "./groups/reading.ts";
import { defineRedteamCommand } from "./groups/redteam.ts";
import { defineServingCommands } from "./groups/serving.ts";
import { defineStabilityCommand } from "./groups/stability.ts";
import { defineStartingCommands } from "./groups/starting.ts";

export function createProgram(): Command {
  const program = new Command("drift")
    .description(description)
    .version(version)
    // `gate` and `gate aa` have options of the same names.
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("Add --help to see the options and an example.");
  defineStartingCommands(program.commandsGroup("Start:"));
  defineSetupCommand(program);
  defineMeasuringCommands(program.commandsGroup("Measure:"));
  definePlanningCommands(program);
  defineComparingCommands(program.commandsGroup("Compare:"));
  defineGateCommands(program);
  defineJudgingCommands(program.commandsGroup("Check the graders:"));
  defineStabilityCommand(program.commandsGroup("Probe behaviour:"));
  defineProbeCommands(program);
  defineDiscoverCommand(program);
  defineRedteamCommand(program);
  defineReadingCommands(program.commandsGroup("Read the record:"));
  definePublishingCommands(program.commandsGroup("Publish:"));
  defineServingCommands(program);
  defineKeepingCommands(program.commandsGroup("Keep the record:"));
  defineExchangeCommands(program.commandsGroup("Bring answers in and out:"));
  return program;
}
