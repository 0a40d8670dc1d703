#pragma once

#include "review/open_class.hpp"

namespace fourcheck {

inline constexpr std::size_t k_comment_size_limit = 10'000;

/// The change that the page asks for, checked and in the form to store. The request is JSON: `who`, and
/// `edits` that name students by `OpenClass::key_of`. Throws InputError, in words for the page.
Change change_from_request(const OpenClass& course, std::string_view request);

}  // namespace fourcheck
