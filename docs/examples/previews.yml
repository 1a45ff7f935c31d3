# Gives each pull request the namespace shop-pr-<number>, and removes it when the pull request closes.
name: Preview

on:
  pull_request:
    types: [opened, synchronize, reopened, closed] # `closed` is not among the defaults

permissions:
  contents: read
  pull-requests: write # for the comment
  deployments: write

# One run at a time for each pull request. A queued run that a newer push has overtaken is skipped.
concurrency:
  group: preview-${{ github.event.number }}
  cancel-in-progress: false

jobs:
  preview:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        if: github.event.action != 'closed' # teardown needs no chart
      - uses: OWNER/steady-helm@v2
        with:
          preview: true
          release: shop
          chart: charts/shop
          value-files: deploy/preview.yaml
          set-string: |
            image.tag=${{ github.event.pull_request.head.sha }}
            ingress.host=pr-${{ github.event.number }}.preview.example.com
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
