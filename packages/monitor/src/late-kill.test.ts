import { CANARY_DAY } from "@drift/analysis/canary/judged-day";
import { Writer } from "@drift/records/writer";
import { WatchedProject } from "@drift/testing/watched-project";
import { expect, test, vi } from "vitest";

/** The writer dies when it comes to a line of this type. */
async function dyingAt(type, work) {
  const { note } = Writer.prototype;
  const spy = vi.spyOn(Writer.prototype, "note").mockImplementation(function (kind, fields) {
    if (kind.type === type) throw new Error("killed");
    note.call(this, kind, fields);
  });
  await expect(work()).rejects.toThrow("killed");
  spy.mockRestore();
}

test("a run by hand that was killed before its summary is concluded, not paid for again", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }], config: { repeats: 1 } });
  await dyingAt("summary", () => project.byHand());
  expect((await project.byHand()).summary).toMatchObject({ run: "2027-01", state: "finished" });
  expect(project.simulator.requests()).toBe(10);
  expect((await project.byHand()).run).toBe("2027-01.2");
});

test("a day of the canary that was killed before its judging is judged by the next call", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }], config: { canary: true } });
  await dyingAt("canary_day", () => project.due("2027-01-01"));
  const asked = project.simulator.requests();
  await project.due("2027-01-01T07:00");
  expect(project.read((records) => records.entries(CANARY_DAY))).toMatchObject([{ day: "2027-01-01" }]);
  expect(project.simulator.requests()).toBe(asked);
});
