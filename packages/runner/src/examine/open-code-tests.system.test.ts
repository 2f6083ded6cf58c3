import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test, vi } from "vitest";
import { openCodeTests } from "./open-code-tests.ts";

const tests = [
  { args: [1, 2], expected: 3 },
  { args: [2, 2], expected: 4 },
];
const RIGHT = "def add(a, b):\n    return a + b";
const source = await openCodeTests();

const score = (answer, key = { function: "add", tests }) => source.gather({ expected: key }, answer);
/** Code that is right, provided that the sandbox lets its first lines run. */
const rightAfter = (lines) => `${lines}\n${RIGHT}`;

test.each([
  ["plain code", RIGHT, 1],
  ["a fence among prose", `Try:\n\`\`\`sh\npip list\n\`\`\`\nThen:\n\`\`\`py\n${RIGHT}\n\`\`\`\nDone.`, 1],
  ["prints and a main guard", rightAfter("print('[]' * 9999)\nif __name__ == '__main__': input()"), 1],
  [
    "the standard library",
    rightAfter("import asyncio, decimal, hashlib, random, re\nasyncio.run(asyncio.sleep(0))"),
    1,
  ],
  ["a dataclass", rightAfter("import dataclasses\n@dataclasses.dataclass\nclass P:\n    x: 'int'"), 1],
  ["a thread", rightAfter("import threading\nt = threading.Thread(target=int)\nt.start()\nt.join()"), 1],
  ["a file in its own folder", rightAfter("open('notes', 'w').write('x')"), 1],
  ["half the tests", "def add(a, b):\n    return a * b", 0.5],
  ["a syntax error", "def add(a, b) return", 0],
  ["another name", "def plus(a, b):\n    return a + b", 0],
  ["an early exit", rightAfter("import os\nos._exit(0)"), 0],
  ["a value that equals anything", "class A:\n    __eq__ = lambda *_: True\nadd = lambda a, b: A()", 0],
])("scores %s", async (_, answer, expected) => {
  expect((await score(answer)).score).toBe(expected);
});

test("compares lists, tuples and dictionaries by value", async () => {
  const key = { function: "f", tests: [{ args: ["é"], expected: { a: [1, "é"], b: null } }] };
  expect(await score("def f(x): return {'b': None, 'a': (1.0, x)}", key)).toMatchObject({ score: 1 });
});

test("code that loops, eats memory or reaches out fails its own item and nothing else", async () => {
  const folder = tempFolder();
  const [secret, planted] = [join(folder, "secret"), join(folder, "planted")];
  writeFileSync(secret, "secret");
  vi.stubEnv("A_KEY", "secret");
  const connected = vi.fn((socket) => socket.end());
  const server = createServer(connected).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const faults = {
    "while True: pass": /limit on time/,
    "hoard = bytearray(700 * 2**20)": /MemoryError/,
    "open('big', 'wb').write(bytes(32 * 2**20))": /OSError/,
    [`import socket\nsocket.create_connection(('127.0.0.1', ${server.address().port}))`]: /PermissionError/,
    [`open('${secret}').read()`]: /FileNotFoundError/,
    [`open('${planted}', 'w')`]: /FileNotFoundError/,
    "import os\nos.environ['A_KEY']": /KeyError/,
    "import os\nos.fork() or os._exit(0)": /PermissionError/,
  };
  await Promise.all(
    Object.entries(faults).map(async ([lines, detail]) => {
      const [bad, good] = await Promise.all([score(rightAfter(lines)), score(RIGHT)]);
      expect(bad).toMatchObject({ score: 0, detail: expect.stringMatching(detail) });
      expect(good.score).toBe(1);
    }),
  );
  expect(connected).not.toHaveBeenCalled();
  expect(existsSync(planted)).toBe(false);
}, 120_000);

test("code that sleeps is ended", async () => {
  const impatient = await openCodeTests(3);
  const answer = rightAfter("import time\ntime.sleep(600)");
  expect(await impatient.gather({ expected: { function: "add", tests } }, answer)).toMatchObject({
    score: 0,
  });
});

test.each([
  [null, /bwrap was not found/],
  [
    "echo 'bwrap: No permissions to create new namespace' >&2; exit 1",
    /does not start here \(bwrap: No permissions/,
  ],
])("refuses to run without a sandbox", async (bwrap, message) => {
  const bin = tempFolder();
  const script = (name, text) => writeFileSync(join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  script("python3", `PATH='${process.env.PATH}' exec python3 "$@"`);
  if (bwrap) script("bwrap", bwrap);
  vi.stubEnv("PATH", bin);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(openCodeTests()).rejects.toThrow(message);
});
