import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type Sleep, sendPatiently } from "../send-patiently.ts";
import { openGitHubApi } from "./github-api.ts";
import { keepComment } from "./keep-comment.ts";

type Env = Record<string, string | undefined>;

interface Result {
  /** Tells this gate's comment from those of other gates on the same pull request. */
  subject: string;
  decision: string;
  markdown: string;
}

/** Writes a step's output, the job's summary and the pull request's comment. Returns why there is no comment, if so. */
export async function tellGitHub(
  { subject, decision, markdown }: Result,
  env: Env,
  sleep: Sleep = setTimeout,
): Promise<string | null> {
  const { GITHUB_OUTPUT, GITHUB_STEP_SUMMARY, GITHUB_EVENT_PATH, GITHUB_REPOSITORY, GITHUB_TOKEN } = env;
  if (GITHUB_OUTPUT) appendFileSync(GITHUB_OUTPUT, `decision=${decision}\n`);
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, markdown);
  const number =
    GITHUB_EVENT_PATH && JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8")).pull_request?.number;
  if (!number || !GITHUB_REPOSITORY || !GITHUB_TOKEN) return null;
  const github = openGitHubApi(env.GITHUB_API_URL ?? "https://api.github.com", GITHUB_TOKEN);
  const pull = { repository: GITHUB_REPOSITORY, number };
  try {
    await sendPatiently(() => keepComment(github, pull, subject, markdown), sleep);
    return null;
  } catch (error) {
    return `The comment was not written, so an earlier one may be out of date. ${(error as Error).message}`;
  } finally {
    await github.close();
  }
}
