import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "@drift/project/package-root";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

const HEAD = "8fbf59e2f717b7be923aadf4a8e00d85a636136a874270a02a7966e85178bff2";

test("this repository's record is whole, and replays byte for byte", async () => {
  expect(await runDrift(packageRoot, ["verify", "--head", HEAD])).toMatchObject({ code: 0 });
  expect(await runDrift(packageRoot, ["replay"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("rebuilt 4 summaries, byte for byte"),
  });
});

test("its site shows the swapped alias and that the others held, and the README quotes its report", async () => {
  const folder = tempFolder();
  for (const name of ["records", "drift.yaml", "suites/small-models"]) {
    cpSync(join(packageRoot, name), join(folder, name), { recursive: true });
  }
  expect(await runDrift(folder, ["site", "build"])).toMatchObject({ code: 0 });
  const api = (name) => JSON.parse(readFileSync(join(folder, `site/api/${name}.json`), "utf8"));
  expect(api("changes")).toMatchObject([{ arm: "smollm2-alias", run: "2027-01.4", confirmed: true }]);
  expect(api("latest").arms.map(({ verdict }) => verdict)).toEqual(["steady", "changed", "steady"]);

  const [, quoted] = /^```\n(.*?)^```/ms.exec(readFileSync(join(packageRoot, "README.md"), "utf8"));
  expect((await runDrift(folder, ["report", "--brief"])).stdout).toContain(quoted);
});
