#!/bin/sh
# Commits records/ and pushes it. Usage: push-records.sh MESSAGE [--allow-empty]
# No two writers share a file, so a push that loses a race to another shard rebases without conflict.
set -eu

export GIT_AUTHOR_NAME="${GIT_AUTHOR_NAME:-drift}" GIT_AUTHOR_EMAIL="${GIT_AUTHOR_EMAIL:-drift@localhost}"
export GIT_COMMITTER_NAME="$GIT_AUTHOR_NAME" GIT_COMMITTER_EMAIL="$GIT_AUTHOR_EMAIL"

# A rule such as *.gz in .gitignore must not drop answers.
[ ! -d records ] || git add --all --force records
[ "${2:-}" != --allow-empty ] && git diff --cached --quiet && exit 0
git commit --quiet --allow-empty --message "$1"

branch=$(git symbolic-ref --short HEAD)
for wait in 0 1 2 4 8 16 32; do
  sleep "$wait"
  git pull --quiet --rebase --autostash origin "$branch" && git push --quiet origin "HEAD:$branch" && exit 0
done
echo "The records could not be pushed to $branch. Allow this job to push there, or its calls will be made again." >&2
exit 1
