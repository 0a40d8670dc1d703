#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "disk/labs.hpp"
#include "package/starter_lab.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_name = 64;

struct NewArguments {
  std::string name;
  std::string from;
  std::string out;
};

void check_new_name(const std::string& name) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == '.';
  };
  if (name.empty() || name.size() > k_longest_name || name[0] == '.' ||
      !std::ranges::all_of(name, is_plain)) {
    throw InputError(fmt::format(
        "{} cannot name a lab; use up to {} letters, digits, '-' and '_', and --out for the folder",
        quote(name), k_longest_name));
  }
  if (has(built_in_lab_names(), lower(name)))
    throw InputError(quote(name) + " is a built-in lab; choose another name");
}

int new_lab(const NewArguments& arguments) {
  check_new_name(arguments.name);
  const fs::path folder = arguments.out.empty() ? arguments.name : arguments.out;
  const Files files = starter_lab(arguments.name, arguments.from, folder);
  for (const auto& [path, text] : files) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(folder / path, error)))
      throw InputError(visible_line((folder / path).string(), 500) +
                       " already exists; choose another name, or a folder with --out");
  }
  for (const auto& [path, text] : files) write_output(folder / path, text);
  const std::string spec = visible_line((folder / "spec.yaml").string(), 500);
  fmt::print("Wrote {0} and {1}. Edit them, then:\n  fourcheck labs verify {0} --solution YOUR_PROGRAM\n",
             spec, visible_line((folder / "cases.yaml").string(), 500));
  return k_exit_done;
}

}  // namespace

void add_new_command(Command& labs) {
  auto wanted = std::make_shared<NewArguments>();
  wanted->from = built_in_lab_names().front();
  Command create = labs.subcommand("new", "Start a lab of your own, with a commented spec and cases");
  create.text("name", "NAME", wanted->name, "The new lab's name", Command::Need::required);
  create.text("--from", "NAME|FILE", wanted->from, "The lab to start from (default " + wanted->from + ")");
  create.text("--out,-o", "DIR", wanted->out, "The folder to write (default: the lab's name)");
  create.footer("Example: fourcheck labs new lab5 --from find-four");
  create.on_run([wanted] { return new_lab(*wanted); });
}

}  // namespace fourcheck
