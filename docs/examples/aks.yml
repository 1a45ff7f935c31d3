# Logs in to Azure AKS with GitHub's OIDC token, so the repository holds no long-lived key.
name: Deploy to AKS

on:
  push:
    branches: [main]

permissions:
  contents: read
  id-token: write

jobs:
  deploy:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      - uses: azure/use-kubelogin@v1
        with:
          kubelogin-version: v0.2.10
      # It sets KUBECONFIG, to a file that gets its tokens from kubelogin.
      - uses: azure/aks-set-context@v4
        with:
          resource-group: shop
          cluster-name: production
          admin: 'false'
          use-kubelogin: 'true'
      - uses: OWNER/steady-helm@v2
        with:
          helm-version: 4.2.0
          release: shop
          namespace: shop
          chart: charts/shop
          set-string: image.tag=${{ github.sha }}
