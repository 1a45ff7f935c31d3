name: Deploy
on: push

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - id: good
        uses: ./steady-helm
        with:
          release: shop
          chart: ./good
          namespace: ${{ vars.NAMESPACE }}
          kubeconfig: ${{ vars.KUBECONFIG }}

      - id: bad
        uses: ./steady-helm
        continue-on-error: true
        with:
          release: shop
          chart: ./bad
          namespace: ${{ vars.NAMESPACE }}
          kubeconfig: ${{ vars.KUBECONFIG }}

      - name: Read the outputs
        env:
          GOOD: >-
            ${{ steps.good.outcome }} ${{ steps.good.outputs.status }} ${{ steps.good.outputs.release }}
            ${{ steps.good.outputs.namespace }} ${{ steps.good.outputs.revision }}
          BAD: ${{ steps.bad.outcome }} ${{ steps.bad.outputs.status }} ${{ steps.bad.outputs.reason }}
          REPORT: ${{ steps.good.outputs.report }}
        run: |
          echo "good: $GOOD"
          echo "bad: $BAD"
          grep -q deployed "$REPORT"
