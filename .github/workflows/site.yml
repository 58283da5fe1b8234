name: Site
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read
env:
  PIP_CONSTRAINT: ${{ github.workspace }}/constraints.txt

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py pytest -n auto
      - run: python run.py python tools/site.py site
      - run: python run.py pytest -n auto tests/browser -k site
        env:
          PRINTKIT_SITE: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: site
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
