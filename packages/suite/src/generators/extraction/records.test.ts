import { checkKeys, only, rowsOf } from "../fixtures/check-keys.ts";
import { RECORDS } from "./records.ts";

checkKeys(RECORDS, {
  "log-filter"(text) {
    const [, slow, service] = text.match(/more than (\d+) ms, leaving out those of the (\w+) service/);
    const lines = text
      .match(/^r\d+ .+/gm)
      .filter((line) => /status=[45]/.test(line) && !line.includes(service))
      .filter((line) => Number(line.match(/ms=(\d+)/)[1]) > Number(slow));
    return { ids: lines.map((line) => line.split(" ")[0]) };
  },
  // A person's rank is the number of colleagues who sold more.
  "table-ranking"(text) {
    const [, count, town] = text.match(/Name the (\d+) people in the (\w+) office/);
    const staff = rowsOf(text, new RegExp(`^\\| (.+) \\| ${town} \\| \\d+ \\| (\\d+) \\|$`, "gm"));
    const rankOf = (sales) => staff.filter(([, other]) => Number(other) > Number(sales)).length;
    const nameAt = (_, rank) => only(staff.filter(([, sales]) => rankOf(sales) === rank))[0];
    return { names: Array.from({ length: Number(count) }, nameAt) };
  },
  // Reads from the end, and keeps the first value that it meets.
  "layered-settings"(text) {
    const sections = text.split("\n\n").filter((section) => section.startsWith("[production]"));
    const settings = {};
    for (const [key, value] of rowsOf(sections.join("\n"), /^(\w+) = (\d+)$/gm).reverse())
      settings[key] ??= Number(value);
    return settings;
  },
});
