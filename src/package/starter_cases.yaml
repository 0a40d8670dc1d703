# yaml-language-server: $schema=schemas/cases.schema.json
#
# A case is a game. You write no expected output: fourcheck works it out from the spec.
#
#   moves    the columns, as the players type them
#   inputs   in place of rows, columns and moves: every line to type, bad ones too
#   expect   player 1, player 2, draw or unfinished; it catches slips in your moves
#   group    the rubric group that pays for it; by default it follows from the game
#   hidden   students see only whether it passed
#
# 'fourcheck play --lab spec.yaml --record game.yaml' writes a case as you play it.
