// Builds dist/. npm runs this on a git install and before packing, and pnpm at the end of its install.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// Under `npm install --global` these would send the build's own install to the global folder.
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix)$/i.test(name));
const build = "tsdown && tsdown --config tsdown.library.config.ts";
const command = existsSync("node_modules/tsdown") ? build : "npm run setup";
execSync(command, { stdio: ["ignore", process.stderr, "inherit"], env: Object.fromEntries(inherited) });
