#include "sandbox/census.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "os/descriptor.hpp"
#include "util/text.hpp"

namespace fourcheck {
namespace {

/// Empty if the process has gone.
std::string read_proc(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> buffer;
  const ssize_t size = file ? ::read(file.get(), buffer.data(), buffer.size()) : 0;
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

/// A `stat` file, whose fields proc(5) numbers from 1.
class Stat {
 public:
  explicit Stat(const fs::path& folder) {
    // The name, field 2, is the program's to choose and may hold spaces and brackets.
    const std::string text = read_proc(folder / "stat");
    fields_ = split_words(std::string_view(text).substr(text.rfind(')') + 1));
  }

  bool is_working() const { return !fields_.empty() && (fields_[0] == "R" || fields_[0] == "D"); }
  bool is_paused() const { return !fields_.empty() && fields_[0] == "T"; }
  long long parent() const { return field(4); }
  long long cpu_ticks() const { return field(14) + field(15) + field(16) + field(17); }
  long long resident_pages() const { return field(24); }

 private:
  long long field(std::size_t number) const {
    return number - 3 < fields_.size() ? to_integer(fields_[number - 3]).value_or(0) : 0;
  }

  Strings fields_;
};

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    paths.push_back(entry->path());
  }
  return paths;
}

fs::path proc_folder(pid_t pid) {
  return "/proc/" + std::to_string(pid);
}

void add_children(pid_t parent, const std::vector<fs::path>& threads, std::vector<pid_t>& processes) {
  static const bool kernel_lists_children = ::access("/proc/thread-self/children", R_OK) == 0;
  const auto add = [&](const std::string& pid) {
    if (const auto number = to_integer(pid)) processes.push_back(static_cast<pid_t>(*number));
  };
  if (kernel_lists_children) {
    for (const fs::path& thread : threads) {
      for (const std::string& child : split_words(read_proc(thread / "children"))) add(child);
    }
    return;
  }
  for (const fs::path& process : entries_of("/proc")) {
    if (is_digit(process.filename().c_str()[0]) && Stat(process).parent() == parent) add(process.filename());
  }
}

}  // namespace

Census take_census(pid_t warden, std::size_t most_processes) {
  Census census;
  add_children(warden, entries_of(proc_folder(warden) / "task"), census.processes);
  for (std::size_t i = 0; i < census.processes.size() && census.processes.size() <= most_processes; ++i) {
    const pid_t pid = census.processes[i];
    const Stat stat(proc_folder(pid));
    census.cpu_seconds += static_cast<double>(stat.cpu_ticks()) / static_cast<double>(::sysconf(_SC_CLK_TCK));
    census.is_working = census.is_working || stat.is_working();
    census.is_paused = census.is_paused || stat.is_paused();

    const std::vector<fs::path> threads = entries_of(proc_folder(pid) / "task");
    census.threads += threads.size();
    // Once the first thread has ended, only the others still show the process's memory.
    const long long pages = stat.resident_pages() > 0 || threads.empty()
                                ? stat.resident_pages()
                                : Stat(threads.back()).resident_pages();
    census.memory_bytes += pages * ::sysconf(_SC_PAGESIZE);
    for (const fs::path& thread : threads) census.is_working = census.is_working || Stat(thread).is_working();
    add_children(pid, threads, census.processes);
  }
  return census;
}

bool holds_more_than(const fs::path& folder, std::size_t bytes) {
  constexpr std::size_t block = 4096;
  std::size_t total = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code gone;
    const std::uintmax_t size = entry->is_symlink(gone) ? 0 : entry->file_size(gone);
    if ((total += block + (gone ? 0 : size)) > bytes) return true;
  }
  // A folder that cannot be read could hide any amount.
  return error == std::errc::permission_denied;
}

std::size_t threads_on_machine() {
  const Strings fields = split_words(read_proc("/proc/loadavg"), " /");
  return fields.size() > 4 ? to_integer(fields[4]).value_or(0) : 0;
}

}  // namespace fourcheck
