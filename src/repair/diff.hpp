#pragma once

#include "model/source.hpp"

namespace fourcheck::mend {

/// With LF line ends and no byte-order mark, which is how edits are made.
std::string plain_text(std::string_view bytes);
/// `edited`, which is plain, with the mark and the line ends of `original`. A line that is the same keeps its
/// bytes.
std::string saved_like(std::string_view original, std::string_view edited);

/// For `patch -p1`. Both have the same files.
std::string unified_diff(const Files& before, const Files& after);

}  // namespace fourcheck::mend
