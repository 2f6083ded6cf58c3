#!/bin/sh
# Serves the files of fetch.sh on loopback until it is stopped. Needs llama.cpp's llama-server on the PATH.
# QUANTISATION (q8_0 or q4_0) chooses the file behind the name smollm2-135m-latest, which stays the same.
set -eu

folder=${1:?Usage: serve.sh FOLDER [QUANTISATION]}
latest=${2:-q8_0}
command -v llama-server >/dev/null || { echo "llama-server was not found. Install llama.cpp." >&2; exit 2; }

servers=
trap 'kill $servers 2>/dev/null; wait' EXIT
trap 'exit 0' INT TERM

# Without --alias, replies would name the model by its path. Sixteen slots that share one cache
# let a single thread answer many calls in each pass over the weights.
serve() {
  [ -f "$folder/$1.gguf" ] || { echo "$folder/$1.gguf is missing. Run fetch.sh first." >&2; exit 2; }
  llama-server --model "$folder/$1.gguf" --alias "$2" --host 127.0.0.1 --port "$3" \
    --threads 1 --parallel 16 --kv-unified --ctx-size 2048 --flash-attn off --cache-ram 0 --verbosity 1 &
  servers="$servers $!"
  echo "$2 is $1.gguf at http://127.0.0.1:$3/v1"
}

serve smollm2-135m-q8_0 smollm2-135m-q8_0 8181
serve "smollm2-135m-$latest" smollm2-135m-latest 8182
serve smollm-135m-q8_0 smollm-135m-q8_0 8183
wait
