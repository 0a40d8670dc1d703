#pragma once

#include "course/ledger.hpp"
#include "course/output_folder.hpp"

// A folder's ledger is a file for each change, in review/. No file is written twice, so none needs a lock.
namespace fourcheck {

/// With a new id and the time.
Change new_change(const std::string& who, std::vector<LedgerEdit> edits);

/// On the disk when this returns. Throws GraderError.
void save_change(const OutputFolder& folder, const Change& change);

/// The changes that `known` lacks. Throws InputError for a file that cannot be read, as it may hold a grade.
std::vector<Change> load_changes(const OutputFolder& folder, const Ledger& known);
Ledger load_ledger(const OutputFolder& folder);

}  // namespace fourcheck
