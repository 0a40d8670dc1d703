# yaml-language-server: $schema=schemas/spec.schema.json
#
# After a change:  fourcheck labs verify spec.yaml --solution YOUR_PROGRAM
# To try the game: fourcheck play --lab spec.yaml
format: 1
name: @NAME@
title: @NAME@

# The values below start as this lab's. A key that you delete is inherited; set it to null to drop it.
extends: @FROM@

# Built-in sets by name, and your own files or folders. Built-in cases that your rules forbid are left out.
cases: [@CASES@]

# connect: how many in a row win. first_column: what a player types for the leftmost column.
# min_side and max_side bound the sizes that are typed; 'rows' and 'columns' fix the size instead.
# validates_input: bad input gets a line from dialogue.errors and the same prompt again.
@rules@
# Everything that the program prints, byte for byte: mind the spaces, and end lines with \n.
# {player} and {chip} are filled in. A board row is 'left', the cells with 'between', then 'right'.
@dialogue@
# The languages that you accept (python, java, c, cpp), file names, and functions to test one by one.
# To refuse one, write 'java: null'. Arguments are board, rows, columns, row, column and chip.
@languages@
# Weights, scaled to 100. A group's cases share its points. You may add groups for your own cases.
@rubric@
# Points off the score out of 100, each taken once: handout_game, out_of_bounds, harmless_out_of_bounds,
# crash_after_ending and undefined_behaviour. 'labs verify' shows what typical mistakes would score.
@deductions@
grading:
  # Require exact bytes and the exact file name.
  strict: @strict@
  # Tell students the likely cause of a mistake, and the lines that may be at fault.
  hints: @hints@
  # With --repair, show students the small fix itself, and not only its line. It needs 'hints'.
  show_repair: @show_repair@
  # With false, only the written cases are played.
  generated_games: @generated_games@
  # An index error that the program catches: 'error' costs points, and 'warning' does not.
  caught_index_errors: @caught_index_errors@
  # Test that the insert function returns -1 for a full column.
  insert_into_full_column: @insert_into_full_column@

# For one short game; time and output grow with the game. total_seconds bounds one whole submission.
limits:
@limits@
# Items that staff grade in 'fourcheck review', in points out of 100. The tests count for the rest.
# hand_graded:
#   style: 10

# What late work costs in 'fourcheck grade', in points out of 100.
# late:
#   due: 2031-03-04 23:59 -05:00
#   per_day: 10
#   most: 50
