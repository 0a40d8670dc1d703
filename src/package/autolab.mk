# Autolab takes the score from the last line, so make itself must have nothing to add.
.PHONY: all
all:
	@tar -xf autograde.tar && bash fourcheck-autograder/run.sh || printf '%s\n' '' @NOT_GRADED@
