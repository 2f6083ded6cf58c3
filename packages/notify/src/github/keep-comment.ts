import { sha256 } from "@drift/input/content-hash";

/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST = 60_000;
const PAGE_SIZE = 100;
const TIMEOUT_MS = 15_000;

export interface PullRequest {
  api: string;
  /** `owner/name`. */
  repository: string;
  number: number;
  token: string;
}

interface Comment {
  id: number;
  body?: string;
  user?: { login?: string; type?: string } | null;
}

/** Writes the pull request's one comment about `subject`, or brings it up to date. */
export async function keepComment(pull: PullRequest, subject: string, markdown: string): Promise<void> {
  const marker = `<!-- drift gate ${sha256(subject).slice(0, 16)} -->`;
  const body = `${marker}\n${markdown.slice(0, LONGEST)}`;
  const issues = `/repos/${pull.repository}/issues`;
  for (let page = 1; ; page++) {
    const comments = await ask<Comment[]>(
      pull,
      "GET",
      `${issues}/${pull.number}/comments?per_page=${PAGE_SIZE}&page=${page}`,
    );
    for (const comment of comments) {
      if (!comment.body?.startsWith(marker) || !(await isOwn(pull, comment))) continue;
      await ask(pull, "PATCH", `${issues}/comments/${comment.id}`, { body });
      return;
    }
    if (comments.length < PAGE_SIZE) break;
  }
  await ask(pull, "POST", `${issues}/${pull.number}/comments`, { body });
}

/** A person who copied the marker could edit the decision afterwards. A workflow's own token has no user to ask for. */
async function isOwn(pull: PullRequest, { user }: Comment): Promise<boolean> {
  if (user?.type !== "User") return true;
  const self = await ask<{ login: string }>(pull, "GET", "/user").catch(() => null);
  return self !== null && self.login === user.login;
}

async function ask<Reply>(
  { api, token }: PullRequest,
  method: string,
  path: string,
  body?: object,
): Promise<Reply> {
  const response = await fetch(api + path, {
    method,
    headers: {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      "x-github-api-version": "2022-11-28",
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`GitHub answered ${response.status}.`);
  return JSON.parse(text);
}
