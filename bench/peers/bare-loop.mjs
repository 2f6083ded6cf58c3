// The least that makes a run's calls through the openai SDK. It grades nothing and keeps nothing.
import { readFileSync } from "node:fs";
import OpenAI from "openai";

const { baseURL, models, inputs, repeats, atOnce } = JSON.parse(readFileSync("calls.json", "utf8"));
const client = new OpenAI({ apiKey: "none", baseURL });

await Promise.all(
  models.flatMap((model) => {
    let made = 0;
    return Array.from({ length: atOnce }, async () => {
      while (made < inputs.length * repeats) {
        const messages = [{ role: "user", content: inputs[made++ % inputs.length] }];
        await client.chat.completions.create({ model, max_completion_tokens: 2048, messages });
      }
    });
  }),
);
