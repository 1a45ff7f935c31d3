# Deploys a preview when a member of the team comments "/preview". Removing it is left to the
# `closed` event or the sweep.
name: Preview on request

on:
  issue_comment:
    types: [created]

permissions:
  contents: read
  pull-requests: write
  deployments: write

jobs:
  preview:
    if: >-
      github.event.issue.pull_request && github.event.comment.body == '/preview' &&
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association)
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        id: checkout
        with:
          ref: refs/pull/${{ github.event.issue.number }}/head
      - uses: OWNER/steady-helm@v2
        with:
          preview: true
          commit: ${{ steps.checkout.outputs.commit }}
          release: shop
          chart: charts/shop
          copy-secrets: ci/registry-login
          set-string: |
            image.tag=${{ steps.checkout.outputs.commit }}
            imagePullSecrets[0].name=registry-login
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
