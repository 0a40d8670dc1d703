# yaml-language-server: $schema=schemas/spec.schema.json
#
# This was learnt by playing your solution, so compare it with your handout.
# After a change:  fourcheck labs verify spec.yaml@VERIFY@
format: 1
name: @NAME@
title: @NAME@

@LEARNT@