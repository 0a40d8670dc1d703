#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/grading_arguments.hpp"
#include "disk/labs.hpp"
#include "package/archives.hpp"
#include "package/web_site.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct WebArguments {
  GradingArguments grading;
  std::string out;
};

int package_web(const WebArguments& arguments) {
  const Spec spec = load_lab(arguments.grading.lab);
  Files part = web_part();
  const LinuxPlatform platform = arguments.grading.platform();
  const std::unique_ptr<Exercise> exercise = make_exercise(platform, spec, arguments.grading.options(spec));
  const bool is_built_in = has(built_in_lab_names(), lower(arguments.grading.lab));
  const Files site = web_site(*exercise, platform, std::move(part), is_built_in ? spec.name : "");
  write_web_site(site, arguments.out);

  std::size_t bytes = 0;
  for (const auto& [path, content] : site) bytes += content.size();
  print_warnings(exercise->warnings);
  print_warnings(web_site_warnings(*exercise));
  fmt::print(
      "Wrote {} ({}), on which students check {}. It holds no hidden case and no solution.\n"
      "Put the folder on any static host. To preview it, run this in it, and open http://localhost:8000:\n"
      "  python3 -m http.server --bind 127.0.0.1 8000\n"
      "Check your own solution on it before students do.\n",
      visible_line(arguments.out, 500), size_in_words(bytes), spec.name);
  return k_exit_done;
}

}  // namespace

void add_web_command(Command& package) {
  auto arguments = std::make_shared<WebArguments>();
  GradingArguments& grading = arguments->grading;
  Command web = package.subcommand("web", "Write a static site on which students check Python programs");
  web.text("--lab", "NAME|FILE", grading.lab, "A built-in lab or a spec file", Command::Need::required);
  web.text("--out,-o", "DIR", arguments->out, "The folder to write", Command::Need::required);
  web.flag("--strict", grading.strict, "Require exact bytes and the exact file name");
  web.integer("--seed", grading.seed, 0, k_largest_seed, "Choose other generated games (default 0)");
  web.footer("Example: fourcheck package web --lab connect-four --out site");
  web.on_run([arguments] { return package_web(*arguments); });
}

}  // namespace fourcheck
