import { dirname, resolve } from "node:path";
import { type Checking, checkFields } from "@drift/input/check-fields";
import { InputError } from "@drift/input/input-error";
import { nearestName } from "@drift/input/nearest-name";
import { Problems } from "@drift/input/problems";
import { quote } from "@drift/input/quote";
import { parseYaml } from "@drift/input/read-yaml";
import { toArm } from "./arm-section.ts";
import { type Config, configSchema } from "./config-schema.ts";
import type { Arm, Project } from "./project.ts";
import { refuseSecrets } from "./refuse-secrets.ts";
import { checkSittings, toSchedule } from "./schedule-section.ts";

export interface ProjectSource {
  /** The config's name in messages. */
  file: string;
  /** What its paths start from. By default the folder of `file`. */
  folder?: string;
  /** The text of a prompt file, given its path from the project's folder. Throws `InputError` if there is none. */
  readFile(path: string): string;
  /** For work that calls no model, which a new project with no keys can already do. */
  armsOptional?: boolean;
}

const NO_ARMS =
  'there are no arms. Uncomment one under "arms:" (remove the "# " from each of its lines) and set its key, or add one, such as "- { id: mine, provider: openai, model: gpt-5.4-mini }".';

const NO_PROMPT_FILE =
  '"prompt_file" is for arms. To change what a judge is told, set "prompts: { judge_rubric: … }" in the suite.';

/** Reads the text of a `drift.yaml`, from a folder or from a git ref. It touches no file itself. */
export function parseProject(text: string, source: ProjectSource): Project {
  refuseSecrets(text, source.file);
  const { value, placeOf } = parseYaml(text, source.file);
  const problems = new Problems();
  const checking = { placeOf, problems, subject: "the file" };
  const config = checkFields(configSchema, value ?? {}, checking);
  if (!config) throw problems.toError();

  const schedule = toSchedule(config.schedule, config.repeats);
  const fault = checkSittings(schedule, config.repeats);
  if (fault) problems.add(fault, placeOf(["schedule", "sittings"]));
  if (config.arms.length === 0 && !source.armsOptional) problems.add(NO_ARMS, placeOf(["arms"]));
  checkArmIds(config, checking);
  const arms = config.arms.map((arm, index) => {
    const note = (message: string): void => problems.add(message, placeOf(["arms", index, "prompt_file"]));
    const template = arm.prompt_file && readTemplate(arm.prompt_file, source, note);
    return toArm(arm, template, placeOf(["arms", index]).line);
  });
  const scoringModels = (list: "judges" | "embedders"): Arm[] =>
    config[list].map((model, index) => {
      if (model.prompt_file) problems.add(NO_PROMPT_FILE, placeOf([list, index, "prompt_file"]));
      return toArm(model, undefined, placeOf([list, index]).line);
    });
  const scorers = { judges: scoringModels("judges"), embedders: scoringModels("embedders") };
  problems.throwIfAny();

  const folder = resolve(source.folder ?? dirname(source.file));
  const locate = (path: string): string => resolve(folder, portable(path));
  const canary = config.canary && {
    ...config.canary,
    suite: config.canary.suite && locate(config.canary.suite),
  };
  return { ...config, folder, suite: locate(config.suite), schedule, canary, arms, ...scorers };
}

/** A path typed on Windows must still work where the schedule runs. */
function portable(path: string): string {
  return path.replaceAll("\\", "/");
}

function checkArmIds({ arms, notify }: Config, { placeOf, problems }: Checking): void {
  const lines = new Map<string, number | undefined>();
  for (const [index, { id }] of arms.entries()) {
    const place = placeOf(["arms", index, "id"]);
    if (!lines.has(id)) lines.set(id, place.line);
    else
      problems.add(
        `id ${quote(id)} is already used on line ${lines.get(id)}. Rename one; history is matched by id.`,
        place,
      );
  }
  for (const [index, channel] of notify.entries()) {
    for (const id of channel.arms?.filter((arm) => !lines.has(arm)) ?? []) {
      const nearest = nearestName(id, lines.keys());
      const fix = nearest ? `Did you mean ${quote(nearest)}?` : 'Use an id from "arms".';
      problems.add(`there is no arm ${quote(id)}. ${fix}`, placeOf(["notify", index, "arms"]));
    }
  }
}

/** A prompt file's text, or undefined after noting what is wrong with it. */
export function readTemplate(
  path: string,
  source: Pick<ProjectSource, "readFile">,
  note: (message: string) => void,
): string | undefined {
  let template: string;
  try {
    // Git may check a file out with either line ending, which must not start a new baseline.
    template = source
      .readFile(portable(path))
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    note(`"prompt_file" cannot be read. ${error.message}`);
    return undefined;
  }
  if (template.includes("{input}")) return template;
  note(`${quote(path)} does not hold {input}. Write {input} where each item's text goes.`);
  return undefined;
}
