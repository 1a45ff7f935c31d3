# A button that rolls production back. It needs no checkout.
name: Roll back

on:
  workflow_dispatch:
    inputs:
      revision:
        description: A revision or a commit. Leave it empty for the last good one
      dry-run:
        description: Only show what would change
        type: boolean

permissions: {}

jobs:
  rollback:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: OWNER/steady-helm@v2
        with:
          action: rollback
          revision: ${{ inputs.revision }}
          dry-run: ${{ inputs.dry-run }}
          release: shop
          namespace: shop
          restart: config-changed
          kubeconfig: ${{ secrets.KUBECONFIG }}
