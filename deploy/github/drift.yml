# Does what the schedule owes, commits the records, publishes the site and sends the news.
# Set-up is in drift's docs/deploying.md.
name: drift

on:
  # GitHub delays and drops triggers, most of all on the hour. One that finds nothing owed calls no model.
  schedule:
    - cron: "17 5,17 * * *"
  workflow_dispatch:

# Two at once would both pay for the same sitting.
concurrency:
  group: drift
  cancel-in-progress: false

permissions:
  contents: write

env:
  DRIFT_SOURCE: ${{ vars.DRIFT_SOURCE }}

jobs:
  # Only for panels that outgrow one machine: set the variable DRIFT_SHARDS to a list such as [1, 2, 3].
  shard:
    if: vars.DRIFT_SHARDS != ''
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(vars.DRIFT_SHARDS || '[1]') }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }}
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          package-manager-cache: false
      - name: Install drift
        run: npm install --global --install-links "${DRIFT_SOURCE:?Set this variable to the git URL or tarball of drift}"
      - name: Make this shard's calls
        id: run
        timeout-minutes: 300
        run: exec drift run --due --shard "$SHARD"
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
          DRIFT_KEY: ${{ secrets.DRIFT_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
      - name: Commit the records
        id: commit
        if: always() && steps.run.outcome != 'skipped'
        run: sh "$(npm root --global)/model-drift/deploy/push-records.sh" "Record a shard's calls"
      - name: Keep the records that could not be pushed
        if: always() && steps.commit.outcome == 'failure'
        uses: actions/upload-artifact@v7
        with:
          name: records-${{ matrix.shard }}
          path: records

  record:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      # The branch as it is now. The commit that triggered a queued run lacks what was recorded meanwhile.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }}
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          package-manager-cache: false
      - name: Install drift
        run: npm install --global --install-links "${DRIFT_SOURCE:?Set this variable to the git URL or tarball of drift}"
      # Stopped before GitHub's limit of six hours, so that what was paid for is committed.
      - name: Do what is due
        id: run
        timeout-minutes: 300
        run: exec drift run --due
        env:
          DRIFT_KEY: ${{ secrets.DRIFT_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
      # From here on, a failed arm turns the job red but stops nothing: readers must hear of it.
      - name: Commit the records
        id: commit
        if: always() && steps.run.outcome != 'skipped'
        run: sh "$(npm root --global)/model-drift/deploy/push-records.sh" "Record what was due" "$BY_HAND"
        env:
          BY_HAND: ${{ github.event_name == 'workflow_dispatch' && '--allow-empty' || '' }}
      - name: Keep the records that could not be pushed
        if: always() && steps.commit.outcome == 'failure'
        uses: actions/upload-artifact@v7
        with:
          name: records
          path: records
      # Pages names a deployment by the commit that triggered the run, and silently ignores a second of that name.
      # So a run publishes only if it leaves the branch at another commit, and one started by hand always commits.
      - name: See whether the branch has moved
        id: branch
        if: ${{ !cancelled() && steps.commit.outcome == 'success' }}
        run: test "$(git rev-parse HEAD)" = "$GITHUB_SHA" || echo moved=true >> "$GITHUB_OUTPUT"
      - name: Build the site
        id: build
        if: ${{ !cancelled() && steps.branch.outputs.moved == 'true' }}
        run: drift site build --out site
      - name: Upload the site
        id: upload
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        uses: actions/upload-pages-artifact@v5
        with:
          # A job that is run again would otherwise leave two of one name, which cannot be published.
          name: site-${{ github.run_attempt }}
          path: site
      - name: Publish the site
        id: pages
        if: ${{ !cancelled() && steps.upload.outcome == 'success' }}
        uses: actions/deploy-pages@v5
        with:
          artifact_name: site-${{ github.run_attempt }}
      # After the site, so that the links in the news work.
      - name: Send the news
        id: notify
        if: ${{ !cancelled() && steps.commit.outcome == 'success' }}
        run: drift notify
        env:
          SLACK_URL: ${{ secrets.SLACK_URL }}
          DISCORD_URL: ${{ secrets.DISCORD_URL }}
          HOOK_URL: ${{ secrets.HOOK_URL }}
          HOOK_SECRET: ${{ secrets.HOOK_SECRET }}
          SMTP_URL: ${{ secrets.SMTP_URL }}
          TEAM_MAIL: ${{ secrets.TEAM_MAIL }}
      - name: Commit the receipts
        if: always() && steps.notify.outcome != 'skipped'
        run: sh "$(npm root --global)/model-drift/deploy/push-records.sh" "Record what was sent"
