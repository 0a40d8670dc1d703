#include "package/course_folder.hpp"

#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {

fs::path folder_named(const std::string& out) {
  std::error_code error;
  if (out.empty() || out == "-" || (fs::exists(out, error) && !fs::is_directory(out, error)))
    throw InputError(quote(out) + ": --out must name a folder");
  const fs::path folder = fs::absolute(out).lexically_normal();
  return folder.has_filename() ? folder : folder.parent_path();
}

void write_core_folder(const fs::path& folder, Files files) {
  std::error_code error;
  const bool has_a_core = fs::exists(folder / "grade.sh", error) && fs::exists(folder / "not-graded", error);
  if (!has_a_core && fs::exists(folder, error) && !fs::is_empty(folder, error))
    throw InputError(visible_line(folder.string(), 500) +
                     ": this holds files that fourcheck did not write; move them, or choose another --out");
  // An earlier lab's cases would still be played, or published.
  remove_tree(folder / "lab");
  remove_tree(folder / "fourcheck");
  // A course's own rules could drop libraries, or change line ends.
  files[".gitignore"] = "!*\n";
  files[".gitattributes"] = "* -text\n";
  for (const auto& [path, bytes] : files) {
    write_output(folder / path, bytes);
    if (bytes.starts_with("#!") || bytes.starts_with("\177ELF"))
      fs::permissions(folder / path, static_cast<fs::perms>(0755), error);
  }
}

}  // namespace fourcheck
