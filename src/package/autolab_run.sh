#!/bin/bash
# The makefile runs this in the folder that has the hand-in. Students see all that it prints.
own=$PWD/fourcheck-autograder
rm -rf "$own/submission"
mkdir "$own/submission" || exit 1

# The hand-in has whatever name the assessment gives it. settings.json has the answers to a custom form.
find . -mindepth 1 -maxdepth 1 ! -name Makefile ! -name autograde.tar ! -name fourcheck-autograder \
  ! -name settings.json -exec cp -R -t "$own/submission" {} + || exit 1

bash "$own/grade.sh" "$own/submission" "$own/results" 2>&1
cat "$own/results"
