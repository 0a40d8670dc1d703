#!/bin/bash
# The steps of action.yml. Usage: action.sh key|install|check
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
prefix=$RUNNER_TEMP/fourcheck

write_cache_key() {
  local hash
  hash=$(cd "$source" && find CMakeLists.txt cmake reference src specs cases schemas -type f -print0 |
    LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
  echo "key=fourcheck-$(uname -m)-${hash%% *}" >> "$GITHUB_OUTPUT"
}

unpack_tarball() {
  local tarball=$1
  if [[ $tarball == http*://* ]]; then
    tarball=$RUNNER_TEMP/fourcheck.tar.gz
    curl --fail --silent --show-error --location --retry 3 --output "$tarball" "$1"
  fi
  mkdir -p "$prefix"
  tar -xzf "$tarball" -C "$prefix" --strip-components=1
}

build_from_source() {
  local build=$RUNNER_TEMP/fourcheck-build
  "$source/tools/install-packages" build
  cmake -S "$source" -B "$build" -DFOURCHECK_TESTS=OFF
  cmake --build "$build" --target fourcheck --parallel "$(nproc)"
  # A later run gets the cache and not the packages.
  "$build/fourcheck" package bundle -o "$prefix"
}

install_fourcheck() {
  if [[ -x $prefix/bin/fourcheck ]]; then
    return
  elif [[ -n ${INPUT_TARBALL-} ]]; then
    unpack_tarball "$INPUT_TARBALL"
  else
    build_from_source
  fi
}

check() {
  local options=(--lab "$INPUT_LAB")
  [[ -z $INPUT_MIN_SCORE ]] || options+=(--min-score "$INPUT_MIN_SCORE")
  [[ -z $INPUT_CASES ]] || options+=(--cases "$INPUT_CASES")
  [[ -z $INPUT_JUNIT ]] || options+=(--junit "$INPUT_JUNIT")
  [[ ${INPUT_STRICT,,} != true ]] || options+=(--strict)
  exec "$prefix/bin/fourcheck" check "${options[@]}" -- "$INPUT_PATH"
}

case ${1-} in
  key) write_cache_key ;;
  install) install_fourcheck ;;
  check) check ;;
  *) echo "usage: action.sh key|install|check" >&2 && exit 2 ;;
esac
