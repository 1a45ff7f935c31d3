name: A failing smoke test
on: push

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - id: shop
        uses: ./steady-helm
        with:
          release: shop
          chart: ./good
          namespace: ${{ vars.NAMESPACE }}
          kubeconfig: ${{ vars.KUBECONFIG }}
          rollback-on-job-failure: true

      - name: Smoke test
        env:
          SHOP: ${{ steps.shop.outputs.status }} ${{ steps.shop.outputs.revision }}
        run: |
          echo "testing: $SHOP"
          exit 1
