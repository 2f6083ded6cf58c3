import { numberKind } from "../ask.ts";
import { at, permutations, spelledOut, sum, times } from "../lists.ts";
import { FIRST_NAMES, THINGS, TOWNS } from "../vocabulary.ts";

const shortestRoute = numberKind("shortest-route", (dice, hard) => {
  const towns = dice.sample(TOWNS, hard ? 16 : 6);
  // Roads join only towns that are close in this order, so the best route has many legs.
  const roads = towns.flatMap((_, from) =>
    [1, 2, 3]
      .filter((step) => from + step < towns.length && (step === 1 || !dice.oneIn(3)))
      .map((step) => ({ from, to: from + step, km: dice.int(3, 29 * step) })),
  );
  const best = towns.map((_, town) => (town === 0 ? 0 : Number.POSITIVE_INFINITY));
  for (const _ of towns) {
    for (const { from, to, km } of roads) {
      best[to] = Math.min(at(best, to), at(best, from) + km);
      best[from] = Math.min(at(best, from), at(best, to) + km);
    }
  }
  const lines = roads.map(
    ({ from, to, km }) => `${dice.shuffle([towns[from], towns[to]]).join(" - ")}: ${km} km`,
  );
  const map = dice.shuffle(lines).join("\n");
  const journey = `from ${towns[0]} to ${towns.at(-1)}`;
  return {
    wordings: [
      `These are all the roads of a region. Each runs both ways.\n\n${map}\n\nHow many km long is the shortest route ${journey}?`,
      `A courier must drive ${journey} using only the two-way roads listed. What is the least distance, in km, that will do?\n\n${map}`,
    ],
    answer: at(best, -1),
  };
});

const knapsack = numberKind("knapsack", (dice, hard) => {
  const goods = dice.sample(THINGS, hard ? 13 : 5).map((name) => {
    const kg = dice.int(5, 39);
    // Values near a multiple of the weight defeat the greedy choice.
    return { name, kg, worth: 4 * kg + dice.int(0, 19) };
  });
  const limit = Math.floor(sum(goods.map(({ kg }) => kg)) / 2);
  const best = times(limit + 1, () => 0);
  for (const { kg, worth } of goods) {
    for (let room = limit; room >= kg; room--)
      best[room] = Math.max(at(best, room), at(best, room - kg) + worth);
  }
  const list = goods.map(({ name, kg, worth }) => `${name}: ${kg} kg, ${worth} points`).join("\n");
  return {
    wordings: [
      `A cart carries at most ${limit} kg. There is one of each of these things, and none can be split.\n\n${list}\n\nWhat is the greatest total of points that the cart can carry?`,
      `${list}\n\nChoose some of the objects above, each whole and no more than once, weighing at most ${limit} kg together. What is the best score possible?`,
    ],
    answer: at(best, limit),
  };
});

const criticalPath = numberKind("critical-path", (dice, hard) => {
  const names = dice.sample([..."ABCDEFGHJKLMNPQRSTUVWXYZ"], hard ? 24 : 6);
  const ends: number[] = [];
  const lines = names.map((name, task) => {
    const days = dice.int(2, 19);
    const needs = dice.distinctInts(Math.min(task, dice.int(1, 3)), Math.max(0, task - 6), task - 1);
    ends.push(days + Math.max(0, ...needs.map((need) => at(ends, need))));
    return `${name}: ${days} days, needs ${spelledOut(needs.map((need) => at(names, need))) || "nothing"}`;
  });
  const tasks = dice.shuffle(lines).join("\n");
  return {
    wordings: [
      `A task can start once every task that it needs has finished. Any number of tasks can run at once.\n\n${tasks}\n\nWhat is the fewest days in which all the tasks can be finished?`,
      `Here is a project plan, giving each job's length and the jobs that must be complete before it begins.\n\n${tasks}\n\nWith unlimited workers and no idle time, how many days does the whole project take?`,
    ],
    answer: Math.max(...ends),
  };
});

const assignment = numberKind("assignment", (dice, hard) => {
  const size = hard ? 7 : 3;
  const costs = times(size, () => times(size, () => dice.int(11, 59)));
  const totals = permutations(times(size, (job) => job)).map((jobs) =>
    sum(jobs.map((job, worker) => at(at(costs, worker), job))),
  );
  const table = dice
    .sample(FIRST_NAMES, size)
    .map((name, worker) => `${name}: ${at(costs, worker).join(", ")}`)
    .join("\n");
  return {
    wordings: [
      `Each row gives one person's price for each job, with the jobs in the same order in every row.\n\n${table}\n\nEvery person must do exactly one job, and every job must be done. What is the lowest possible total price?`,
      `Pick one number from each row of this table, with no two from the same column, so that their sum is as small as it can be. What is that sum?\n\n${table}`,
    ],
    answer: Math.min(...totals),
  };
});

export const OPTIMISING = [shortestRoute, knapsack, criticalPath, assignment];
