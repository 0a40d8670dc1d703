"""The bugs, a file for each language. Add one at the end of its program's list, so that the sets stay as they are."""
