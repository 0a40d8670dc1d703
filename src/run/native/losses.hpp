#pragma once

#include <string_view>

#include "model/source.hpp"

namespace fourcheck {

/// Whether the text has more than a few statements or declarations that `listing` lacks. libclang drops
/// without a trace what it cannot make sense of. Only for a listing with errors, as no other says what the
/// preprocessor skipped.
bool has_lost_statements(std::string_view listing, const Source& source);

}  // namespace fourcheck
