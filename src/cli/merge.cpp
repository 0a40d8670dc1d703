#include <memory>

#include "cli/commands.hpp"
#include "course/copies.hpp"
#include "course/publish.hpp"
#include "course/shards.hpp"
#include "sandbox/process.hpp"

namespace fourcheck {
namespace {

struct MergeArguments {
  Strings shards;
  std::string out;
};

int merge_copies(std::vector<fs::path> copies, const fs::path& out) {
  check_copies(copies, out);
  std::erase_if(copies, [&](const fs::path& copy) {
    std::error_code absent;
    return fs::equivalent(copy, out, absent);
  });
  const OutputFolder folder(out, OutputFolder::Access::write);
  return print_summary(folder, publish(folder, join_copies(copies, folder), available_cores()));
}

int merge(const MergeArguments& arguments) {
  std::vector<fs::path> folders;
  for (const std::string& path : arguments.shards)
    std::ranges::copy(output_folders_at(path, arguments.out), std::back_inserter(folders));
  if (are_copies(folders, arguments.out)) return merge_copies(folders, arguments.out);
  const ShardSet shards(folders, arguments.out);
  const OutputFolder folder(arguments.out, OutputFolder::Access::write);
  return print_summary(folder, publish(folder, shards.copy_to(folder), available_cores()));
}

}  // namespace

void add_merge_command(Command& root) {
  auto arguments = std::make_shared<MergeArguments>();
  Command command =
      root.subcommand("merge", "Join the shards of 'grade --shard', or copies that were reviewed apart");
  command.texts("shards", "DIR", arguments->shards, "The shards or copies, or a folder that holds them",
                Command::Need::required);
  command.text("--out,-o", "DIR", arguments->out, "Where the whole class's results go",
               Command::Need::required);
  command.footer(
      "Example: fourcheck merge shard-1 shard-2 shard-3 --out results\n         fourcheck merge copy-1 "
      "copy-2 --out results");
  command.on_run([arguments] { return merge(*arguments); });
}

}  // namespace fourcheck
