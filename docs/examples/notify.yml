# Posts the result of each deploy to a chat's incoming webhook, such as Slack's.
name: Deploy and notify

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  deploy:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/steady-helm@v2
        id: deploy
        with:
          release: shop
          namespace: shop
          chart: charts/shop
          set-string: image.tag=${{ github.sha }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
      - if: always() && steps.deploy.outputs.headline
        # The headline can quote the cluster, so it goes through a variable, never into the script.
        env:
          HEADLINE: ${{ steps.deploy.outputs.headline }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
          WEBHOOK: ${{ secrets.CHAT_WEBHOOK }}
        run: |
          jq --null-input --arg text "$HEADLINE $RUN" '{text: $text}' |
            curl --fail --silent --show-error --json @- "$WEBHOOK"
