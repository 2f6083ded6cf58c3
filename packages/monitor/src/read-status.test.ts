import { WatchedProject } from "@drift/testing/watched-project";
import { expect, test } from "vitest";

const LATER = ["2027-02-01", "2027-02-05", "2027-04-01", "2028-01-01"];

function armOn(project, day) {
  project.now = new Date(`${day}T06:00Z`);
  const [{ state, since }] = project.status().arms;
  return `${state} ${since?.slice(0, 10)}`;
}

test("a schedule that stops in the middle of a run stays overdue since the same day", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }], items: 2 });
  await project.due("2027-01-01");
  expect(armOn(project, "2027-01-03")).toBe("running undefined");
  for (const day of ["2027-01-04", ...LATER]) expect(armOn(project, day)).toBe("overdue 2027-01-04");
});

test("one that stops after a whole run is overdue only once the next is late", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }], items: 2, config: { repeats: 1 } });
  await project.due("2027-01-01");
  expect(armOn(project, "2027-02-02")).toBe("resting undefined");
  for (const day of LATER.slice(1)) expect(armOn(project, day)).toBe("overdue 2027-02-03");
});

test("an arm whose batches never end is overdue since the same day, run after run", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a", mode: "batch" }], items: 2 });
  for (const month of ["2027-01", "2027-02", "2027-03"]) {
    await project.due(`${month}-01`);
    expect(armOn(project, `${month}-10`)).toBe("overdue 2027-01-03");
  }
});
