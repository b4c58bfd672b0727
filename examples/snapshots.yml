# A GitHub Actions workflow that fails when a picture in snapshots/ no longer comes out the same.
#
# Make the snapshots:  harbour batch --range 1-10 --no-index snapshots
# Accept a change:     harbour check snapshots --update
name: snapshots
on: [push, pull_request]
permissions:
  contents: read

# Fill in both. They stand here, and not in the repository's variables, since a pull request from a fork gets none.
env:
  HARBOUR_GIT: the URL of harbour's repository
  HARBOUR_REV: the commit to install

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      # Restored and saved in two steps, since `actions/cache` alone saves nothing when the check fails.
      - uses: actions/cache/restore@v5
        id: program
        with:
          path: ~/.cargo/bin/harbour
          key: harbour-${{ runner.os }}-${{ runner.arch }}-${{ env.HARBOUR_REV }}
      - if: steps.program.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$HARBOUR_GIT" --rev "$HARBOUR_REV"
      - if: steps.program.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ~/.cargo/bin/harbour
          key: ${{ steps.program.outputs.cache-primary-key }}
      - run: harbour check snapshots --report harbour-report
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: harbour-report
          path: harbour-report
