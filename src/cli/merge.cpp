#include <memory>

#include "cli/commands.hpp"
#include "course/publish.hpp"
#include "course/shards.hpp"
#include "sandbox/process.hpp"

namespace fourcheck {
namespace {

struct MergeArguments {
  Strings shards;
  std::string out;
};

int merge(const MergeArguments& arguments) {
  const ShardSet shards({arguments.shards.begin(), arguments.shards.end()}, arguments.out);
  const OutputFolder folder(arguments.out, OutputFolder::Access::write);
  return print_summary(folder, publish(folder, shards.copy_to(folder), available_cores()));
}

}  // namespace

void add_merge_command(Command& root) {
  auto arguments = std::make_shared<MergeArguments>();
  Command command = root.subcommand("merge", "Put the shards of 'grade --shard' together");
  command.texts("shards", "DIR", arguments->shards, "The shards' output folders, or a folder that holds them",
                Command::Need::required);
  command.text("--out,-o", "DIR", arguments->out, "Where the whole class's results go",
               Command::Need::required);
  command.footer("Example: fourcheck merge shard-1 shard-2 shard-3 --out results");
  command.on_run([arguments] { return merge(*arguments); });
}

}  // namespace fourcheck
