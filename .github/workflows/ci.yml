name: CI
on: [push, pull_request]
permissions:
  contents: read
env:
  PIP_CONSTRAINT: ${{ github.workspace }}/constraints.txt

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py pytest -n auto
      # These machines come with Chrome and Firefox. Only .ci/run installs WebKit.
      - run: python run.py pytest -n auto tests/browser -k "not webkit"
        env:
          PRINTKIT_NEED_BROWSER: "1"

  pdfs:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py ruff check . && python run.py ruff format --check . && python run.py mypy
      - run: python run.py printkit build --all --size a4 --size letter --out-dir examples/pdf --check
      - run: python run.py printkit build --all examples examples/salt-and-gold --size a4 --size letter --out-dir pdfs
      - uses: actions/upload-artifact@v6
        with:
          name: pdfs
          path: pdfs
