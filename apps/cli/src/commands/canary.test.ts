import { runDrift } from "@drift/testing/run-drift";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

/** Two arms: one has an odd day on the 17th, and the other is swapped on the 19th. */
function days(first, last) {
  const rows = ["run,arm,item,answer"];
  for (let date = first; date <= last; date++) {
    const day = `2027-01-${String(date).padStart(2, "0")}`;
    for (let item = 0; item < 8; item++) {
      rows.push(`${day},odd,p${item},${date === 17 ? "stray" : "old"}`);
      rows.push(`${day},swapped,p${item},${date >= 19 && item < 4 ? "new" : "old"}`);
    }
  }
  return rows.join("\n");
}

test("imported days are judged, in whatever order they come, then shown, explained and replayed", async () => {
  const folder = tempFolder();
  writeFiles(folder, { "early.csv": days(1, 15), "late.csv": days(16, 21) });
  const drift = async (...args) => {
    const { code, stdout, stderr } = await runDrift(folder, args);
    expect(code, stdout + stderr).toBe(0);
    return stdout.replace(/\s+/g, " ");
  };
  await drift("import", "late.csv", "--canary");
  await drift("import", "early.csv", "--canary");

  expect(JSON.parse(await drift("changes", "--json"))).toMatchObject([
    { arm: "swapped", run: "2027-01-20", signals: ["answers"], confirmed: true },
  ]);
  const report = await drift("canary");
  expect(report).toContain("Imported:");
  expect(report).toMatch(/On 17 January 2027 odd gave answers .* 8 of 8 prompts\. It did not last/);
  expect(report).toContain("On 20 January 2027 the canary found that swapped had changed.");
  expect(await drift("explain", "swapped")).toMatch(/Before, 14 of 14 calls.*old.*After, 2 of 2 calls.*new/);
  expect(await drift("replay")).toContain("21 days of the canary, byte for byte");
});

test("with no day on record it says how to get one, and bad options are refused", async () => {
  const folder = tempFolder({ "drift.yaml": "suite: core\narms: []\n" });
  expect((await runDrift(folder, ["canary"])).stdout).toContain("No day of the canary is on record");
  expect(await runDrift(folder, ["canary", "--days", "0"])).toMatchObject({ code: 2, stdout: "" });
  expect(await runDrift(folder, ["canary", "--arm", "nobody"])).toMatchObject({ code: 2, stdout: "" });
});
