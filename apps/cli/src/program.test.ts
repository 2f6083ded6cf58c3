import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageRoot } from "@drift/project/package-root";
import { expect, test } from "vitest";
import { createProgram } from "./program.ts";

const read = (page) => readFileSync(join(packageRoot, page), "utf8");

/** Each command that does something, with the words that lead to it. */
function commandsUnder(parent, name) {
  return parent.commands.flatMap((command) => {
    const path = `${name} ${command.name()}`;
    const acts = command.commands.length === 0 || command.options.length > 0;
    return [...(acts ? [[path, command]] : []), ...commandsUnder(command, path)];
  });
}

test.each(commandsUnder(createProgram(), "drift"))(
  "%s has examples that use its own options",
  (path, command) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    const examples = help.split("Examples:")[1] ?? "";
    expect(examples).toContain(path);
    const known = command.options.map(({ long }) => long);
    const own = examples.split("\n").flatMap((line) => line.split(path).slice(1, 2));
    for (const option of own.flatMap((line) => line.split(/[#|&]/)[0].match(/(?<= )--[a-z-]+/g) ?? [])) {
      expect(known).toContain(option);
    }
    expect(read("docs/commands.md")).toContain(`\`${path.replace("drift ", "")}\``);
  },
);

test("the manual's links lead to pages and headings, and the README lists every page", () => {
  const pages = readdirSync(join(packageRoot, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`);
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const page of ["README.md", "CONTRIBUTING.md", ...pages]) {
    for (const [link, file, heading] of read(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect.soft(existsSync(join(packageRoot, target)), `${page}: ${link}`).toBe(true);
      if (!heading) continue;
      const headings = [...read(target).matchAll(/^#+ (.+)$/gm)].map(([, words]) => anchor(words));
      expect.soft(headings, `${page}: ${link}`).toContain(heading);
    }
  }
  expect(pages.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});
