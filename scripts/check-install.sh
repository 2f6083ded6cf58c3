#!/usr/bin/env bash
# Installs the committed tree as a user would, with the Node on the PATH, and uses it outside the checkout.
set -euo pipefail

way=${1:?Usage: check-install.sh tarball|git}
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"
git clone --quiet "$repository" source

if [ "$way" = tarball ]; then
  (cd source && npm pack --pack-destination "$work")
  npm install --global --prefix "$work/global" "$work"/model-drift-*.tgz
else
  npm install --global --prefix "$work/global" --install-links "git+file://$work/source"
fi
rm -rf source
export PATH=$work/global/bin:$PATH XDG_CONFIG_HOME=$work/config

drift demo
test -s drift-demo/site/index.html

# A simulated model that answers 42 to everything.
coproc node --eval '
  const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "42" } }];
  const server = http.createServer((request, response) => request.resume().on("end", () =>
    response.setHeader("content-type", "application/json").end(JSON.stringify({ model: "sim-42", choices }))));
  server.listen(0, "127.0.0.1", () => console.log(`${server.address().port}`));'
read -r port <&"${COPROC[0]}"

drift init project
cd project
cat >drift.yaml.new <<YAML
suite: suites/core
simulated: true
repeats: 1
$(grep -A1 '^recipients:' drift.yaml)
arms: [{ id: sim, provider: openai-compatible, model: sim-42, base_url: "http://127.0.0.1:$port/v1" }]
YAML
mv drift.yaml.new drift.yaml
drift run
drift replay
drift site build
test -s site/index.html
echo "Installed from $way on Node $(node --version), in $(du -sm "$work/global" | cut -f1) MB: all four commands work."
