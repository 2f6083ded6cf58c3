#!/bin/sh
# Fetches two small open models from huggingface.co, and writes three GGUF files to FOLDER.
# Needs Python 3.15, and llama.cpp's llama-quantize on the PATH.
set -eu

folder=${1:?Usage: fetch.sh FOLDER}
here=$(dirname "$0")
command -v llama-quantize >/dev/null || { echo "llama-quantize was not found. Install llama.cpp." >&2; exit 2; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$folder"
python3 -m venv "$work/python"
"$work/python/bin/pip" install --quiet --disable-pip-version-check -r "$here/requirements.txt"

convert() {
  "$work/python/bin/python" "$here/convert.py" "$1" "$work/model.gguf"
}

# --pure quantises every matrix alike. Otherwise the coarse file would keep its embeddings fine.
quantise() {
  llama-quantize --pure "$work/model.gguf" "$folder/$1-$2.gguf" "$2" 1 >"$work/log" 2>&1 || { cat "$work/log" >&2; exit 1; }
}

convert HuggingFaceTB/SmolLM2-135M-Instruct
quantise smollm2-135m q8_0
quantise smollm2-135m q4_0
convert HuggingFaceTB/SmolLM-135M-Instruct
quantise smollm-135m q8_0

cd "$folder"
shasum -a 256 smollm2-135m-q8_0.gguf smollm2-135m-q4_0.gguf smollm-135m-q8_0.gguf
