#include "package/bundle.hpp"

#include <link.h>

#include <set>

#include "reference/dialogue.hpp"
#include "run/language.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_largest_file = 1024 * k_megabyte;
constexpr const char* k_library_folder = "lib/fourcheck/";
constexpr const char* k_doc_folder = "share/doc/fourcheck/";
constexpr const char* k_licence_folder = "share/doc/fourcheck/libraries/";

/// The shared libraries in this process, the loader among them, by the names that they are asked for.
std::vector<fs::path> loaded_libraries() {
  std::vector<fs::path> paths;
  ::dl_iterate_phdr(
      [](dl_phdr_info* info, std::size_t /*size*/, void* target) {
        if (contains(info->dlpi_name, "/"))
          static_cast<std::vector<fs::path>*>(target)->emplace_back(info->dlpi_name);
        return 0;
      },
      &paths);
  return paths;
}

/// Nothing where there is no dpkg.
std::string ask_dpkg(Strings arguments) {
  const std::optional<fs::path> tool = find_program("dpkg-query");
  if (!tool) return "";
  arguments.insert(arguments.begin(), *tool);
  return ask_tool(arguments).output;
}

std::set<std::string> packages_holding(const std::vector<fs::path>& libraries) {
  Strings arguments = {"--search"};
  for (const fs::path& library : libraries) {
    // dpkg knows a file under /lib or under /usr/lib, though they are one folder.
    const std::string path = fs::canonical(library);
    arguments.insert(arguments.end(), {path, path.starts_with("/usr/") ? path.substr(4) : "/usr" + path});
  }
  std::set<std::string> packages;
  const std::string answer = ask_dpkg(arguments);
  for (const std::string_view line : split_lines(answer)) {
    if (!line.starts_with("diversion ")) packages.emplace(line.substr(0, line.find(": ")));
  }
  return packages;
}

Files licences_from_system(const std::vector<fs::path>& libraries) {
  Files licences;
  std::error_code error;
  std::string all_texts;
  const std::set<std::string> packages = packages_holding(libraries);
  for (const std::string& package : packages) {
    const std::string name = package.substr(0, package.find(':'));
    const fs::path file = fs::path("/usr/share/doc") / name / "copyright";
    if (fs::exists(file, error)) all_texts += licences[name + ".txt"] = read_file(file, k_largest_file);
  }
  for (const fs::directory_entry& entry : fs::directory_iterator("/usr/share/common-licenses", error)) {
    if (contains(all_texts, entry.path().string()))
      licences["common-licenses/" + entry.path().filename().string()] =
          read_file(entry.path(), k_largest_file);
  }
  std::string& index = licences["README.txt"];
  index = embedded_file("src/package/libraries.txt");
  for (const fs::path& library : libraries) index += "  " + library.filename().string() + "\n";
  if (packages.empty()) return licences;
  Strings arguments = {"--show", "--showformat=  ${Package}: ${source:Package} ${source:Version}\\n"};
  arguments.insert(arguments.end(), packages.begin(), packages.end());
  index +=
      "\nPackages, with the source package and version that each was built from:\n" + ask_dpkg(arguments);
  return licences;
}

/// A bundle that is made from a bundle passes on the licences that came with it.
Files licences_of(const std::vector<fs::path>& libraries) {
  const fs::path inherited = own_executable().parent_path() / "../.." / k_licence_folder;
  std::error_code error;
  if (!fs::exists(inherited / "README.txt", error)) return licences_from_system(libraries);
  Files licences;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(inherited)) {
    if (entry.is_regular_file())
      licences[entry.path().lexically_relative(inherited)] = read_file(entry.path(), k_largest_file);
  }
  return licences;
}

}  // namespace

Files bundle_files() {
  const std::vector<fs::path> libraries = loaded_libraries();
  Files files;
  std::string loader;
  for (const fs::path& library : libraries) {
    const std::string name = library.filename();
    files[k_library_folder + name] = read_file(library, k_largest_file);
    if (name.starts_with("ld-")) loader = name;
  }
  if (loader.empty())
    throw GraderError("cannot bundle this build of fourcheck: it was not started by glibc's loader");
  files[k_library_folder + std::string("fourcheck")] = read_file(own_executable(), k_largest_file);
  files["bin/fourcheck"] =
      reference::fill_in(std::string(embedded_file("src/package/launch.sh")), "@LOADER@", loader);
  files[k_doc_folder + std::string("LICENSE")] = embedded_file("LICENSE");
  files[k_doc_folder + std::string("NOTICES.txt")] = embedded_file("packaging/NOTICES.txt");
  for (auto& [name, text] : licences_of(libraries)) files[k_licence_folder + name] = std::move(text);
  return files;
}

void write_bundle(const fs::path& folder) {
  for (const auto& [path, bytes] : bundle_files()) {
    write_output(folder / path, bytes);
    fs::permissions(folder / path, static_cast<fs::perms>(path.starts_with(k_doc_folder) ? 0644 : 0755));
  }
}

}  // namespace fourcheck
