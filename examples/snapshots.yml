# A GitHub Actions workflow that fails when a picture in snapshots/ no longer comes out the same.
#
# Make the snapshots:  harbour batch --range 1-10 --no-index snapshots
# Accept a change:     harbour check snapshots --update
#
# Set two repository variables: HARBOUR_GIT, the URL of harbour's repository, and HARBOUR_REV, the commit to install.
name: snapshots
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo install harbour --locked --git "$HARBOUR_GIT" --rev "$HARBOUR_REV"
        env:
          HARBOUR_GIT: ${{ vars.HARBOUR_GIT }}
          HARBOUR_REV: ${{ vars.HARBOUR_REV }}
      - run: harbour check snapshots --report harbour-report
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: harbour-report
          path: harbour-report
