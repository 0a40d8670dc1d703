#pragma once

#include "intake/submission.hpp"
#include "lab/spec.hpp"
#include "web/message.hpp"

// What a student gave the page. The page keeps it as a message, so that it outlives a worker that is ended.
namespace fourcheck::web {

/// Reads what `check` would. `listing` has each file's `path` and `size`, and the worker is asked for a file
/// by its place in that list.
Submission read_dropped_files(const Json& listing, const AskWorker& ask);

/// Its `texts` are for the editor: the Python files, with the program's entry first.
Message work_from(const Submission& submission, const Spec& spec);
/// With the `edits` that the page added, by the paths of those texts.
Submission submission_from(const Message& work, const Spec& spec);

/// The name for code that was typed or pasted.
std::string usual_file_name(const Spec& spec);

}  // namespace fourcheck::web
