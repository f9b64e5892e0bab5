#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder.
set -eu
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install --yes openjdk-17-jdk-headless
