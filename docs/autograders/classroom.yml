# Gives a student feedback on each push, from the handout's public cases. It needs no model.
name: Public cases
on: push
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: java -jar .github/plyboard.jar workshop grade .
