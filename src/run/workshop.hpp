#pragma once

#include "model/workshop.hpp"
#include "run/parser.hpp"

namespace fourcheck {

/// A workshop in a warm host that compiles drafts itself. It is `program`, started with the task `draft`, and
/// speaks the protocol in hosting/protocol.hpp. The first byte of a request's input says what is asked:
///
///     L  load these files; if they do not compile, the reply has a `fault` note
///     S  parse these files; the reply's output is what `read_syntax_trees` takes, or empty if one fails
///     U  the same, for files that are UTF-8 whatever they declare
///     G  play the draft that was loaded last on this input
///
/// Files are sent as a path, a NUL, the bytes and a NUL each, with the one that has `main` first. The note
/// `runaway` ends a game that took too many steps. A host that is late, unsure or dead is replaced.
std::unique_ptr<Workshop> hosted_workshop(Program program, const Spelling& spelling,
                                          const BuildOptions& options);

/// A parser in the same kind of host.
std::unique_ptr<Parser> hosted_parser(Program program, const BuildOptions& options);

/// For each file, a line "file PATH", and then a line for each node, parents first:
///
///     DEPTH KIND SLOT BEGIN END
///
/// The file's own node has depth 0. Kinds and slots have their names in model/syntax.hpp. The text is not
/// trusted: a node that lies outside its parent or overlaps an earlier sibling is left out with its children.
SyntaxTrees read_syntax_trees(std::string_view text, const Source& source);

}  // namespace fourcheck
