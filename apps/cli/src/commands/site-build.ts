import { join } from "node:path";
import { counted } from "@drift/reports/format-number";
import { buildSite } from "@drift/site/build-site";

export async function run({ out, subscribeUrl }: { out: string; subscribeUrl?: string }): Promise<undefined> {
  const { pages } = await buildSite({ folder: process.cwd(), out, subscribeUrl, now: new Date() });
  console.log(`Built ${counted(pages, "page")}. Open ${join(out, "index.html")}`);
}
