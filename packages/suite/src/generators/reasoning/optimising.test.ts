import { checkKeys, numbersIn, rowsOf } from "../fixtures/check-keys.ts";
import { OPTIMISING } from "./optimising.ts";

checkKeys(OPTIMISING, {
  // Dijkstra's algorithm.
  "shortest-route"(text) {
    const roads = rowsOf(text, /^(\w+) - (\w+): (\d+) km$/gm).flatMap(([a, b, km]) => [
      [a, b, km],
      [b, a, km],
    ]);
    const [, start, end] = text.match(/from (\w+) to (\w+)/);
    const settled = new Map([[start, 0]]);
    while (!settled.has(end)) {
      const exits = roads.filter(([a, b]) => settled.has(a) && !settled.has(b));
      settled.set(
        ...exits.map(([a, b, km]) => [b, settled.get(a) + Number(km)]).sort((p, q) => p[1] - q[1])[0],
      );
    }
    return settled.get(end);
  },
  knapsack(text) {
    const goods = text.match(/\d+ kg, \d+ points/g).map(numbersIn);
    const best = (n, room) => {
      if (room < 0) return -Infinity;
      return n === goods.length
        ? 0
        : Math.max(best(n + 1, room), goods[n][1] + best(n + 1, room - goods[n][0]));
    };
    return best(0, Number(text.match(/at most (\d+)/)[1]));
  },
  // Works through the project a day at a time.
  "critical-path"(text) {
    const tasks = rowsOf(text, /^(\w): (\d+) days, needs (.+)$/gm);
    const left = Object.fromEntries(tasks.map(([name, days]) => [name, Number(days)]));
    for (let day = 0; ; day++) {
      const ready = tasks.filter(
        ([name, , needs]) => left[name] > 0 && !needs.match(/[A-Z]/g)?.some((need) => left[need] > 0),
      );
      if (ready.length === 0) return day;
      for (const [name] of ready) left[name]--;
    }
  },
  // The cheapest way to fill each set of jobs with the first few people.
  assignment(text) {
    const rows = text.match(/^\w+: [\d, ]+$/gm).map(numbersIn);
    let cheapest = new Map([[0, 0]]);
    for (const row of rows) {
      const next = new Map();
      for (const [taken, total] of cheapest) {
        row.forEach((price, job) => {
          const set = taken | (1 << job);
          if (set !== taken) next.set(set, Math.min(next.get(set) ?? Infinity, total + price));
        });
      }
      cheapest = next;
    }
    return cheapest.get(2 ** rows.length - 1);
  },
});
