import { join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { loadSuite } from "./load-suite.ts";

test.each([
  ['judge_rubric: "{question} {target_block}"', /suite.yaml:2.*lacks \{output\}/],
  ['judge_rubric: "{question} {target_block} {output} {answer}"', /suite.yaml:2.*holds "\{answer\}"/],
  ['judge_rubrik: "{question} {target_block} {output}"', /suite.yaml:2.*"judge_rubric"/],
])("the override %s is refused at load", async (line, message) => {
  const folder = tempFolder({ "suite.yaml": `prompts:\n  ${line}\ncases: [{ input: Hi, expected: Hello }]` });
  await expect(loadSuite(join(folder, "suite.yaml"), [])).rejects.toThrow(message);
});
