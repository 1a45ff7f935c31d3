# Logs in to Amazon EKS with GitHub's OIDC token, so the repository holds no long-lived key.
name: Deploy to EKS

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
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: eu-west-1
      # The kubeconfig runs `aws eks get-token`, which steady-helm calls again when a token expires.
      - run: aws eks update-kubeconfig --name production --alias production
      - uses: OWNER/steady-helm@v2
        with:
          helm-version: 4.2.0
          release: shop
          namespace: shop
          chart: charts/shop
          set-string: image.tag=${{ github.sha }}
