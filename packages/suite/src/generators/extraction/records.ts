import { jsonKind } from "../ask.ts";
import { drawUntil } from "../dice.ts";
import { at, times } from "../lists.ts";
import { FULL_NAMES, TOWNS } from "../vocabulary.ts";

const SERVICES = ["billing", "search", "login"];

const logFilter = jsonKind("log-filter", (dice, hard) => {
  const [service, slow] = [dice.pick(SERVICES), dice.int(300, 600)];
  const drawLog = () =>
    dice.distinctInts(hard ? 70 : 9, 1000, 9999).map((id) => ({
      id: `r${id}`,
      service: dice.pick(SERVICES),
      status: dice.pick([200, 201, 404, 429, 500, 503]),
      ms: dice.int(20, 999),
    }));
  const wanted = (log: ReturnType<typeof drawLog>) =>
    log.filter((line) => line.service !== service && line.status >= 400 && line.ms > slow);
  const log = drawUntil(drawLog, (drawn) => wanted(drawn).length > 1);
  const lines = log.map((line) =>
    [line.id, ...dice.shuffle([`service=${line.service}`, `status=${line.status}`, `ms=${line.ms}`])].join(
      " ",
    ),
  );
  return {
    document: `Each line of this log begins with a request's id.\n\n${lines.join("\n")}`,
    request: `List the requests with a status of 400 or above that took more than ${slow} ms, leaving out those of the ${service} service. Use the form {"ids": ["r0000", ...]}, in the log's order.`,
    answer: { ids: wanted(log).map(({ id }) => id) },
  };
});

const tableRanking = jsonKind("table-ranking", (dice, hard) => {
  const [size, count] = hard ? [48, 8] : [8, 2];
  const towns = dice.sample(TOWNS, 2);
  const sales = dice.distinctInts(size, 1000, 9999);
  const staff = dice.sample(FULL_NAMES, size).map((name, row) => ({
    name,
    town: at(towns, row % 2),
    sales: at(sales, row),
    joined: dice.int(2005, 2024),
  }));
  const rows = dice
    .shuffle(staff)
    .map((row) => `| ${row.name} | ${row.town} | ${row.joined} | ${row.sales} |`);
  const ranked = staff.filter(({ town }) => town === towns[0]).sort((a, b) => b.sales - a.sales);
  return {
    document: ["| Name | Office | Joined | Sales |", "| --- | --- | --- | --- |", ...rows].join("\n"),
    request: `Name the ${count} people in the ${towns[0]} office with the highest sales, highest first. Use the form {"names": ["First Last", ...]}.`,
    answer: { names: ranked.slice(0, count).map(({ name }) => name) },
  };
});

const SETTINGS = ["timeout", "retries", "workers", "port", "cache_size", "batch_size", "max_depth", "quota"];

const layeredSettings = jsonKind("layered-settings", (dice, hard) => {
  const keys = dice.sample(SETTINGS, hard ? 8 : 3);
  const answer: Record<string, number> = {};
  const line = (key: string, active: boolean) => {
    const value = dice.int(2, 999);
    if (active) answer[key] = value;
    return `${key} = ${value}`;
  };
  const defaults = ["[production]", ...keys.map((key) => line(key, true))].join("\n");
  const sections = times(hard ? 16 : 3, () => {
    const name = dice.pick(["production", "staging", "preproduction"]);
    const lines = dice.sample(keys, hard ? 4 : 2).map((key) => {
      const commented = dice.oneIn(4);
      return `${commented ? "# " : ""}${line(key, name === "production" && !commented)}`;
    });
    return [`[${name}]`, ...lines].join("\n");
  });
  return {
    document: [defaults, ...sections].join("\n\n"),
    request: `In this file a section may appear many times, a later value replaces an earlier one, and a line that begins with # is ignored. Give the final settings of the section named exactly "production", as one flat object from each setting's name to its number.`,
    answer,
  };
});

export const RECORDS = [logFilter, tableRanking, layeredSettings];
