#pragma once

#include <functional>

#include "model/source.hpp"
#include "util/paths.hpp"

namespace fourcheck {

/// The files stored under `key` in the cache, or else those from `make`, which are then stored.
/// A cache that is damaged or cannot be written only costs time.
Files cached_files(const std::string& key, const std::function<Files()>& make);

/// $FOURCHECK_CACHE, or the user's cache folder.
const fs::path& cache_folder();

}  // namespace fourcheck
