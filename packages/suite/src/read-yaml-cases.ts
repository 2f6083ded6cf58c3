import { checkFields } from "@drift/input/check-fields";
import type { Problems } from "@drift/input/problems";
import { readYaml } from "@drift/input/read-yaml";
import { isWrittenMap } from "@drift/input/spelt";
import { headerSchema, inherit, type Settings } from "./case-schema.ts";
import type { WrittenCase } from "./written-case.ts";

export interface YamlCases {
  name?: string | undefined;
  settings: Settings;
  cases: WrittenCase[];
}

/** A YAML suite file: settings and `cases`, or a bare list of cases. Null when its top is wrong. */
export function readYamlCases(file: string, outer: Settings, problems: Problems): YamlCases | null {
  const { value, placeOf } = readYaml(file);
  const isList = Array.isArray(value);
  const secret = outer.held_out || (isWrittenMap(value) && "held_out" in value);
  const checking = { placeOf, problems, subject: "the file", secret };
  const header = checkFields(headerSchema, isList ? { cases: value } : (value ?? {}), checking);
  if (!header) return null;
  const { name, cases = [], description, notes, metadata, ...own } = header;
  const settings = inherit(outer, own);
  const list = isList ? [] : ["cases"];
  return {
    name,
    settings,
    cases: cases.map((value, index) => ({
      value,
      settings,
      placeOf: (path) => placeOf([...list, index, ...path]),
    })),
  };
}
