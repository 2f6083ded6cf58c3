// The least that reads a record: each sealed file is decompressed, and each line parsed.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

for (const path of readdirSync("records", { recursive: true })) {
  if (!path.endsWith(".jsonl.gz")) continue;
  const text = gunzipSync(readFileSync(`records/${path}`)).toString();
  for (const line of text.split("\n")) if (line) JSON.parse(line);
}
