import { expect, test } from "vitest";
import { heading, list, quote, sentence, table } from "./block.ts";
import { renderHtml } from "./render-html.ts";

test("text stays text in every part of the page", () => {
  const text = '</title><b a="1">&';
  const page = renderHtml([
    heading(text, 1),
    sentence(text),
    list([text]),
    quote(text, text),
    table([text], [[text]]),
    { kind: "tiles", tiles: [{ label: text, value: text, note: text }] },
    { kind: "intervals", rows: [{ label: text, text, value: 0, low: -0.1, high: 0.1 }] },
  ]);
  expect(page).not.toContain("<b ");
  expect(page.split("&lt;/title&gt;&lt;b a=&quot;1&quot;&gt;&amp;")).toHaveLength(14);
});
