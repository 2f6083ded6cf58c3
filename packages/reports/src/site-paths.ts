import { sha256 } from "@drift/input/content-hash";

const PLAIN = /^[a-z0-9]+(?:[.-][a-z0-9]+)*$/;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/;
/** A folder of such a name would clash with a file beside it, or be served as one. */
const LIKE_A_FILE = /\.(html?|json|xml|svg|css|js|gz|csv)$/;
const LONGEST = 60;

/**
 * An id as one segment of a path, safe in a URL and on every file system, even one that ignores case.
 * A plain id stays as it is. Any other ends in `--` and its hash, which no plain id can, so no two collide.
 * @example slug("gpt-4.1") // "gpt-4.1"
 * @example slug("../My Model") // "my-model--" and 12 hexadecimal digits
 */
export function slug(id: string): string {
  if (id.length <= LONGEST && PLAIN.test(id) && !RESERVED_ON_WINDOWS.test(id) && !LIKE_A_FILE.test(id))
    return id;
  const words = id
    .slice(0, 40)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["id"];
  return `${words.join("-")}--${sha256(JSON.stringify(id)).slice(0, 12)}`;
}

// Paths are from the site's root, with no leading slash. A page's ends in one.

export function armPath(arm: string): string {
  return `arms/${slug(arm)}/`;
}

export function runPath(run: string): string {
  return `runs/${slug(run)}/`;
}

export function changePath(id: string): string {
  return `changes/${slug(id)}/`;
}

/** The Atom (`xml`) or JSON feed of one arm, or of everything. */
export function feedPath(format: "xml" | "json", arm?: string): string {
  return `${arm === undefined ? "" : armPath(arm)}feed.${format}`;
}

/** Where `drift serve` shows the site of a project that has no `site_url`. */
const LOCAL_SITE = "http://localhost:8080/";

/** @example siteUrl("https://example.org/watch", "runs/2027-01/") // "https://example.org/watch/runs/2027-01/" */
export function siteUrl(root: string | null, path = ""): string {
  const base = root ?? LOCAL_SITE;
  return new URL(path, base.endsWith("/") ? base : `${base}/`).href;
}
