# Logs in to Google GKE with GitHub's OIDC token, so the repository holds no long-lived key.
name: Deploy to GKE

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
      - uses: google-github-actions/auth@v3
        with:
          workload_identity_provider: ${{ vars.GCP_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GCP_SERVICE_ACCOUNT }}
      # It sets KUBECONFIG. The token in that file lasts an hour, which is longer than this job.
      - uses: google-github-actions/get-gke-credentials@v3
        with:
          cluster_name: production
          location: europe-west1
      - uses: OWNER/steady-helm@v2
        with:
          helm-version: 4.2.0
          release: shop
          namespace: shop
          chart: charts/shop
          set-string: image.tag=${{ github.sha }}
