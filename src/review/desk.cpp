#include "review/desk.hpp"

#include "course/dashboard.hpp"
#include "course/gradebook.hpp"
#include "course/override_owners.hpp"
#include "course/publish.hpp"
#include "os/terminal.hpp"
#include "review/edits.hpp"
#include "review/views.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_html = "text/html; charset=utf-8";
/// Changes come in bursts, which are then written out once.
constexpr std::chrono::milliseconds k_pause_before_publishing(700);

PageReply failure(int status, const std::string& message) {
  return {status, json_text(Json{{"error", message}})};
}

/// What follows `start`, if `path` has it.
std::optional<std::string> after(const std::string& path, std::string_view start) {
  return path.starts_with(start) ? std::optional(path.substr(start.size())) : std::nullopt;
}

}  // namespace

ReviewDesk::ReviewDesk(const fs::path& folder, int jobs)
    : course_(folder, jobs), publisher_([this] { keep_publishing(); }) {}

ReviewDesk::~ReviewDesk() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  wake_.notify_one();
  publisher_.join();
}

template <typename Answer>
PageReply ReviewDesk::when_fresh(const Answer& answer) {
  try {
    const std::lock_guard lock(mutex_);
    is_behind_ |= course_.refresh();
    PageReply reply = answer();
    wake_.notify_one();
    return reply;
  } catch (const InputError& error) {
    return failure(422, error.what());
  } catch (const std::exception& error) {
    return failure(500, error.what());
  }
}

PageReply ReviewDesk::get(const std::string& path) {
  if (!path.empty()) return when_fresh([&] { return read(path); });
  // The page must open also while the folder cannot be read, to say why.
  const std::lock_guard lock(mutex_);
  return {200, review_page(course_), k_html};
}

PageReply ReviewDesk::read(const std::string& path) const {
  if (path == "class") return {200, json_text(class_view(course_))};
  if (const auto key = after(path, "student/"))
    return {200, json_text(student_view(course_, course_.student(*key)))};
  if (const auto file = after(path, "results/")) return read_result(*file);
  return failure(404, "There is no such page.");
}

/// The dashboard and what it links to, made afresh. No path from a request reaches the disk.
PageReply ReviewDesk::read_result(const std::string& path) const {
  if (course_.hides_names()) return {403, "This page has names, and names are hidden.", "text/plain"};
  const ClassResults& results = course_.results();
  if (path == "index.html") return {200, dashboard_page(course_.spec(), results), k_html};
  if (path == "similar.html" && results.comparison)
    return {200,
            similarity_page(*results.comparison, results.dismissals, results.students, PageUse::in_review),
            k_html};
  if (path == "dismissals") return {200, dismissals_to_json(results.dismissals)};
  if (path == "grades.csv")
    return {200, plain_grades(results, nullptr, {.missing_is_zero = true}), "text/csv"};
  for (const StudentResult& result : results.students) {
    if (!result.file_stem.empty() && path == "feedback/" + result.file_stem + ".html")
      return {200, student_page(course_.folder(), course_.spec(), result), k_html};
  }
  return failure(404, "There is no such page.");
}

PageReply ReviewDesk::change(std::string_view request) {
  return when_fresh([&] {
    const Change change = change_from_request(course_, request);
    is_behind_ = true;
    course_.save(change);
    return PageReply{200, json_text(Json{{"id", change.id}})};
  });
}

void ReviewDesk::keep_publishing() {
  std::unique_lock lock(mutex_);
  while (is_behind_ || !is_closing_) {
    wake_.wait(lock, [&] { return is_behind_ || is_closing_; });
    wake_.wait_for(lock, k_pause_before_publishing, [&] { return is_closing_; });
    if (!std::exchange(is_behind_, false)) continue;
    lock.unlock();
    try {
      write_out();
    } catch (const std::exception& error) {
      tell("fourcheck: every change is saved, but the folder's pages and tables are behind: {}\n",
           visible(error.what()));
    }
    lock.lock();
  }
}

void ReviewDesk::write_out() {
  if (!OutputFolder::is_one(course_.folder().path())) throw InputError(course_.folder().shown() + " is gone");
  const OutputFolder folder(course_.folder().path(), OutputFolder::Access::write);
  // It marks a copy as one that is being reviewed, which `merge` treats otherwise than a shard.
  fs::create_directories(folder.review_path());
  tie_overrides_to_files(folder);
  std::unique_lock lock(mutex_);
  course_.refresh();
  if (course_.is_being_graded()) return;
  const FolderState state = course_.state();
  const Spec spec = course_.spec();
  const ClassResults results = course_.results();
  lock.unlock();
  write_results(folder, state, spec, results, 1);
}

}  // namespace fourcheck
