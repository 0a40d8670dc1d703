#!/bin/bash
# Usage: grade.sh SUBMISSION RESULTS [FOURCHECK], with absolute paths. It always leaves RESULTS.
cd "$(dirname "$0")" || exit 1

# This stays if fourcheck cannot start, is killed or runs out of time; fourcheck replaces it in one step.
mkdir -p "$(dirname "$2")"
cat not-graded > "$2"

# As root, fourcheck runs programs as another user, so this keeps them out even where Landlock is missing.
chmod go-rwx .
# Uploads and archives lose a file's mode.
[[ ! -d fourcheck ]] || chmod +x fourcheck/bin/fourcheck fourcheck/lib/fourcheck/*

mapfile -t options < options
timeout --kill-after=5 @SECONDS@ "${3:-fourcheck/bin/fourcheck}" package autograde "$1" -o "$2" "${options[@]}" \
  < /dev/null ||
  echo "fourcheck ended with status $? (124 is out of time; 137 is killed, perhaps for memory). Not graded."
