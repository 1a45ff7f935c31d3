# Shows the diff, waits for a reviewer of the environment "production", and then deploys just that.
# For several releases, give both steps `stack` in place of `release` and `chart`.
name: Deploy with approval

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: deploy-production
  cancel-in-progress: false

jobs:
  diff:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      changed: ${{ steps.diff.outputs.changed }}
      plan-id: ${{ steps.diff.outputs.plan-id }}
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/steady-helm@v2
        id: diff
        with:
          dry-run: true
          release: shop
          namespace: shop
          chart: charts/shop
          set-string: image.tag=${{ github.sha }}
          kubeconfig: ${{ secrets.READ_ONLY_KUBECONFIG }}

  deploy:
    needs: diff
    if: needs.diff.outputs.changed == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # GitHub records the deployment of such a job itself. So the step leaves out its own
    # `environment` input, which would record a second one.
    environment:
      name: production
      url: ${{ steps.deploy.outputs.url }}
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/steady-helm@v2
        id: deploy
        with:
          # An empty id would be none, and GitHub drops a job's output that looks like a secret.
          plan-id: ${{ needs.diff.outputs.plan-id || 'missing' }}
          release: shop
          namespace: shop
          chart: charts/shop
          set-string: image.tag=${{ github.sha }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
