# Comments on a pull request with what merging it would change in production.
name: Diff

on:
  pull_request:
    paths: [charts/shop/**, deploy/production.yaml]

permissions:
  contents: read
  pull-requests: write # for the comment

# A dry run changes nothing and takes no lock, so an outdated one can be cancelled.
concurrency:
  group: diff-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  diff:
    # Runs for forks and Dependabot get no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/steady-helm@v2
        with:
          dry-run: true
          # The same values as the real deploy, or the diff shows their absence.
          release: shop
          namespace: shop
          chart: charts/shop
          value-files: deploy/production.yaml
          set-string: image.tag=${{ github.event.pull_request.head.sha }}
          secret-values: |
            database:
              password: ${{ toJSON(secrets.DATABASE_PASSWORD) }}
          # Read-only rights are enough, but skip validation. They must include Secrets, where Helm keeps its records.
          kubeconfig: ${{ secrets.READ_ONLY_KUBECONFIG }}
