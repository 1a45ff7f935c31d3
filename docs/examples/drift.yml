# Fails each morning if someone has changed production by hand, or if it is not healthy.
name: Check for drift

on:
  schedule:
    - cron: '23 6 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  status:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/steady-helm@v2
        id: shop
        with:
          action: status
          release: shop
          namespace: shop
          kubeconfig: ${{ secrets.READ_ONLY_KUBECONFIG }}
      - if: steps.shop.outputs.drifted == 'true' || steps.shop.outputs.healthy != 'true'
        env:
          HEADLINE: ${{ steps.shop.outputs.headline }}
        run: |
          echo "$HEADLINE"
          exit 1
