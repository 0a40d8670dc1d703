#!/bin/bash
# Gradescope copies this beside the folders source, submission and results, and runs it as root.
root=$(cd "$(dirname "$0")" && pwd)
[[ -d $root/source ]] || root=${root%/*}
cd "$root" || exit 1

mkdir -p results
chmod go-rwx results submission
[[ ! -e submission_metadata.json ]] || chmod go-rwx submission_metadata.json
FOURCHECK_CACHE=$root/source/cache exec bash source/grade.sh "$root/submission" "$root/results/results.json"
