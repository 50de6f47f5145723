# Set the repository variable DICEPRESS_SOURCE to where pip can get the Dicepress that wrote your lock:
# git+https://HOST/OWNER/dicepress@TAG, or the path of a wheel or a checkout inside this repository.
name: Handouts
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Dicepress
        env:
          SOURCE: ${{ vars.DICEPRESS_SOURCE }}
        run: |
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install "${SOURCE:?Set the repository variable DICEPRESS_SOURCE, as the top of this workflow says}"
      - name: Build the set
        run: dicepress build
      - uses: actions/upload-artifact@v4
        with:
          name: handouts
          path: output/
