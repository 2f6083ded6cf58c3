#!/bin/sh
# Clones the project at DRIFT_REPOSITORY, does what is due, pushes the records and sends the news.
# With DRIFT_SHARDS set, in an indexed Job, it makes one shard's calls and leaves the news to a later job.
set -eu

push="$(cd "$(dirname "$0")/.." && pwd)/push-records.sh"
cd "$(mktemp -d)"
git clone --quiet --depth 1 "${DRIFT_REPOSITORY:?Set it to the git URL of the project}" .

set -- run --due
[ -z "${DRIFT_SHARDS:-}" ] || set -- "$@" --shard "$((JOB_COMPLETION_INDEX + 1))/$DRIFT_SHARDS"

# An evicted pod is sent SIGTERM. drift then stores the calls in flight, and they are pushed like any others.
status=0
drift "$@" &
pid=$!
trap 'kill "$pid" || true' TERM
wait "$pid" || status=$?
wait
trap - TERM
sh "$push" "Record what was due"

if [ -z "${DRIFT_SHARDS:-}" ]; then
  drift notify || status=$?
  sh "$push" "Record what was sent"
fi
exit "$status"
