# Copy to .github/workflows/fourcheck.yml in the students' starter repository.
name: Check the lab
on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Name your course's copy of the fourcheck repository, and a tag or commit of it.
      - uses: your-course/fourcheck@main
        with:
          lab: connect-four
          min-score: 80
          # Optional, and saves each repository one build: the URL of the tarball that cpack makes.
          tarball: ${{ vars.FOURCHECK_TARBALL }}
