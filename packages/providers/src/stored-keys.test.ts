import { statSync } from "node:fs";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { findKey } from "./find-key.ts";
import { readStoredKeys, storeKeys } from "./stored-keys.ts";

const OPENAI = { provider: "openai" };
const ELSEWHERE = { provider: "openai", base_url: "http://127.0.0.1:8080/v1" };

test("a stored key is the user's alone, and the environment wins", () => {
  const env = { HOME: tempFolder() };
  expect(statSync(storeKeys(env, { OPENAI_API_KEY: "st#or=ed$" })).mode & 0o777).toBe(0o600);
  expect(findKey(OPENAI, undefined, env).key).toBe("st#or=ed$");
  expect(findKey(OPENAI, undefined, { ...env, OPENAI_API_KEY: "set" }).key).toBe("set");
  expect(findKey(OPENAI, undefined, {}).key).toBeNull();
});

test("the environment wins under either of a vendor's names", () => {
  const env = { HOME: tempFolder(), GOOGLE_API_KEY: "set" };
  storeKeys(env, { GEMINI_API_KEY: "stored" });
  expect(findKey({ provider: "google" }, undefined, env).key).toBe("set");
});

test("a vendor's stored key goes to no other host, even when named", () => {
  const env = { HOME: tempFolder() };
  storeKeys(env, { OPENAI_API_KEY: "usual", MINE: "mine" });
  expect(findKey(ELSEWHERE, undefined, env).key).toBeNull();
  expect(findKey(ELSEWHERE, "OPENAI_API_KEY", env).key).toBeNull();
  expect(findKey({ provider: "google" }, "OPENAI_API_KEY", env).key).toBeNull();
  expect(findKey(OPENAI, "OPENAI_API_KEY", env).key).toBe("usual");
  expect(findKey(ELSEWHERE, "MINE", env).key).toBe("mine");
});

test("changes are made all or none, and a bad key is not printed", () => {
  const env = { HOME: tempFolder() };
  storeKeys(env, { A: "1", B: "2" });
  storeKeys(env, { A: null });
  expect(() => storeKeys(env, { C: "3", D: "top secret" })).toThrow(/^(?!.*secret)The key for D/);
  expect(readStoredKeys(env)).toEqual({ B: "2" });
});
