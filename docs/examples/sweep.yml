# Removes previews whose pull request is closed, or that were last deployed over a week ago.
# GitHub runs no pull_request workflow while a pull request has conflicts, so a teardown can be missed.
name: Sweep previews

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:
    inputs:
      dry-run:
        description: Only list what would be removed
        type: boolean
        default: true

permissions:
  pull-requests: write # to see which are closed, and to update their comments
  deployments: write

concurrency:
  group: sweep-previews
  cancel-in-progress: false

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: OWNER/steady-helm@v2
        with:
          action: sweep
          preview-ttl: 168h
          dry-run: ${{ inputs.dry-run }} # empty on a schedule, which means false
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
