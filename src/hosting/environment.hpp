#pragma once

#include "model/runner.hpp"
#include "model/source.hpp"

// What a program and its helper find around them, on any platform. Variables are `NAME=value`.
namespace fourcheck {

/// The user, the terminal, the commands that are skipped, and which files the lab provides.
Strings student_environment(const Source& source);
/// What the helper is to do.
Strings task_environment(Task task, Speed speed);

/// The program's files, with its data beside the entry.
Files source_folder(const Source& source);
/// Editors on Windows write the mark unasked and unseen, and javac refuses it.
Source without_byte_order_marks(Source source);

}  // namespace fourcheck
