#!/bin/bash
# Gradescope copies this beside the folders source, submission and results, and runs it as root.
root=$(cd "$(dirname "$0")" && pwd)
[[ -d $root/source ]] || root=${root%/*}
cd "$root" || exit 1

# This stays if fourcheck cannot start, is killed or runs out of time; fourcheck replaces it in one step.
mkdir -p results
cp source/not-graded.json results/results.json

# Students' programs run as another user, so this keeps them out even where Landlock is missing.
chmod go-rwx source results submission
[[ ! -e submission_metadata.json ]] || chmod go-rwx submission_metadata.json
chmod +x source/fourcheck/bin/fourcheck source/fourcheck/lib/fourcheck/*

options=(@OPTIONS@)
export FOURCHECK_CACHE=$root/source/cache
timeout --kill-after=5 @SECONDS@ source/fourcheck/bin/fourcheck package autograde submission \
  -o results/results.json "${options[@]}" ||
  echo "fourcheck ended with status $? (124 is out of time; 137 is killed, perhaps for memory). Not graded."
