
# Your own games, which are played with the generated ones.
cases: [cases.yaml]

# Points off the score out of 100, each taken once. 'labs verify' shows what typical mistakes would score.
deductions:
  out_of_bounds: 10
  crash_after_ending: 5
  undefined_behaviour: 5

grading:
  # An index error that the program catches: 'error' costs points, and 'warning' does not.
  caught_index_errors: warning
