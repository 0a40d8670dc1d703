#!/bin/sh
# Starts fourcheck with its own loader and libraries. LD_LIBRARY_PATH would reach compilers and students'
# programs too, so it is not used.
self=$(readlink -f -- "$0") || exit 3
libraries=${self%/*/*}/lib/fourcheck
exec "$libraries/@LOADER@" --library-path "$libraries" "$libraries/fourcheck" "$@"
