name: A stack whose third release fails
on: push

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - uses: ./steady-helm
        with:
          release: db
          chart: ./db
          namespace: ${{ vars.NAMESPACE }}
          kubeconfig: ${{ vars.KUBECONFIG }}
          rollback-on-job-failure: true

      - uses: ./steady-helm
        with:
          release: api
          chart: ./api
          namespace: ${{ vars.NAMESPACE }}
          kubeconfig: ${{ vars.KUBECONFIG }}
          rollback-on-job-failure: true

      - uses: ./steady-helm
        with:
          release: shop
          chart: ./shop
          namespace: ${{ vars.NAMESPACE }}
          kubeconfig: ${{ vars.KUBECONFIG }}
          rollback-on-job-failure: true
