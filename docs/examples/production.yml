# Deploys every push to main, and rolls back if the release does not become ready.
name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  deployments: write # for the `environment` input

# Cancelling a deploy rolls it back, so a running one is left to finish.
concurrency:
  group: deploy-production
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-latest
    # Room for a queue, the hooks, the wait and a rollback: each has its own timeout.
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/steady-helm@v2
        with:
          release: shop
          namespace: shop
          chart: charts/shop
          value-files: deploy/production.yaml
          set-string: image.tag=${{ github.sha }}
          secret-values: |
            database:
              password: ${{ toJSON(secrets.DATABASE_PASSWORD) }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
          environment: production
          environment-url: https://shop.example.com
