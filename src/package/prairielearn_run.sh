#!/bin/bash
# PrairieLearn runs this as /grade/tests/run.sh, and reads the results only if it exits with 0.
cd "$(dirname "$0")/.." || exit 1

# The results stay readable, since PrairieLearn may fetch them as another user.
mkdir -p results student
chmod go-w . results
for folder in student data serverFilesCourse shared; do
  [[ ! -d $folder ]] || chmod go-rwx "$folder"
done
exec bash tests/grade.sh "$PWD/student" "$PWD/results/results.json"
