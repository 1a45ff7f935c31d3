# Deploys a database, an API and a web front end, all or nothing.
name: Deploy the stack

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: deploy-production
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/steady-helm@v2
        with:
          # Or the path of a file with the same content.
          stack: |
            name: shop
            releases:
              db:
                chart: charts/db
                secret-set: { auth.password: { env: DB_PASSWORD } }
              api:
                chart: charts/api
                needs: [db]
                verify-urls: [service/api:8080/health]
              web:
                chart: charts/web
                needs: [api]
          namespace: shop
          set-string: image.tag=${{ github.sha }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
        env:
          DB_PASSWORD: ${{ secrets.DB_PASSWORD }}
