import { sha256 } from "@drift/input/content-hash";
import type { GitHubApi } from "./github-api.ts";

/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST = 60_000;
const PAGE_SIZE = 100;

export interface PullRequest {
  /** `owner/name`. */
  repository: string;
  number: number;
}

interface Comment {
  id: number;
  body?: string;
  user?: { login?: string; type?: string } | null;
}

/** Writes the pull request's one comment about `subject`, or brings it up to date. It is safe to repeat. */
export async function keepComment(
  github: GitHubApi,
  pull: PullRequest,
  subject: string,
  markdown: string,
): Promise<void> {
  const marker = `<!-- drift gate ${sha256(subject).slice(0, 16)} -->`;
  const body = `${marker}\n${markdown.slice(0, LONGEST)}`;
  const issues = `/repos/${pull.repository}/issues`;
  for (let page = 1; ; page++) {
    const comments = await github.ask<Comment[]>(
      "GET",
      `${issues}/${pull.number}/comments?per_page=${PAGE_SIZE}&page=${page}`,
    );
    for (const comment of comments) {
      if (!comment.body?.startsWith(marker) || !(await isOwn(github, comment))) continue;
      await github.ask("PATCH", `${issues}/comments/${comment.id}`, { body });
      return;
    }
    if (comments.length < PAGE_SIZE) break;
  }
  await github.ask("POST", `${issues}/${pull.number}/comments`, { body });
}

/** A person who copied the marker could edit the decision afterwards. A workflow's own token has no user to ask for. */
async function isOwn(github: GitHubApi, { user }: Comment): Promise<boolean> {
  if (user?.type !== "User") return true;
  const self = await github.ask<{ login: string }>("GET", "/user").catch((error) => {
    if (error.fault !== "refused") throw error;
  });
  return self !== undefined && self.login === user.login;
}
