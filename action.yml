name: drift gate
description: Blocks a pull request whose change of prompt or model makes answers worse beyond noise.

inputs:
  arm:
    description: The id of the arm in drift.yaml.
    required: true
  fail-on:
    description: block, inconclusive (which also fails on block) or never.
    default: inconclusive
  base:
    description: The commit or ref that has the baseline, the suite and the limits. By default, the pull request's base.
    default: ""
  working-directory:
    description: The project's folder.
    default: .
  github-token:
    description: Writes the comment. Leave it empty for no comment.
    default: ${{ github.token }}

outputs:
  decision:
    description: pass, block or inconclusive.
    value: ${{ steps.gate.outputs.decision }}

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 26
        package-manager-cache: false

    # In drift's own folder, so that no .npmrc or package.json of the pull request has a say.
    - name: Build drift
      shell: bash
      run: cd "$GITHUB_ACTION_PATH" && { test -f dist/cli.js || npm run build; }

    - name: Gate
      id: gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARM: ${{ inputs.arm }}
        BASE: ${{ inputs.base }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        FAIL_ON: ${{ inputs.fail-on }}
        GITHUB_TOKEN: ${{ inputs.github-token }}
      run: |
        # The usual checkout is a merge into the branch as it is now, and the event's base can be older than that.
        if [[ -z "$BASE" && "$GITHUB_REF" == refs/pull/*/merge && "$(git rev-parse HEAD)" == "$GITHUB_SHA" ]]; then
          BASE=$(git cat-file commit HEAD | sed -n '2s/^parent //p')
        fi
        BASE=${BASE:-$EVENT_BASE}
        : "${BASE:?Outside a pull request, set the input named base}"
        # The usual checkout is one commit deep, and lacks the base.
        if ! git cat-file -e --end-of-options "$BASE^{commit}" 2>/dev/null; then
          git fetch --quiet --no-tags --depth=1 --end-of-options origin "$BASE"
          BASE=$(git rev-parse FETCH_HEAD)
        fi
        node "$GITHUB_ACTION_PATH/dist/cli.js" gate --arm="$ARM" --base="$BASE" --fail-on="$FAIL_ON" --github
