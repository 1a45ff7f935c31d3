# After the workflow "Build" has passed on main, deploys its commit to staging, and then to each
# production cluster in turn.
name: Deploy to all clusters

on:
  workflow_run:
    workflows: [Build]
    types: [completed]
    branches: [main]

permissions:
  contents: read

concurrency:
  group: deploy
  cancel-in-progress: false

jobs:
  staging:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }} # the commit that steady-helm records
      - uses: OWNER/steady-helm@v2
        with:
          release: shop
          namespace: shop
          chart: charts/shop
          value-files: deploy/staging/*.yaml
          app-version: ${{ github.event.workflow_run.head_sha }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
          kube-context: staging

  production:
    needs: staging
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      # One at a time, so that a failure cancels only jobs that have not begun.
      max-parallel: 1
      matrix:
        cluster: [eu-west, us-east]
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - uses: OWNER/steady-helm@v2
        with:
          release: shop
          namespace: shop
          chart: charts/shop
          value-files: deploy/${{ matrix.cluster }}/*.yaml
          app-version: ${{ github.event.workflow_run.head_sha }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
          kube-context: ${{ matrix.cluster }}
