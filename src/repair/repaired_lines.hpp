#pragma once

#include "repair/search.hpp"

namespace fourcheck::mend {

/// The edit after which each finding's own game no longer shows it; `SIZE_MAX` where there is none.
/// `repaired` is the report of the whole draft.
std::vector<std::size_t> edits_that_mend(const std::vector<Finding>& findings, const Draft& original,
                                         const Draft& draft, const Report& repaired, const Screen& screen,
                                         Workshop& workshop);

/// Makes the lines of that edit the finding's line and suspects. Where it crashed stays among them.
void point_at_edit(Finding& finding, const Draft& original, const Draft& draft, std::size_t edit,
                   const SyntaxTrees& trees);

}  // namespace fourcheck::mend
