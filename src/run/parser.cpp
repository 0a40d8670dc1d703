#include "run/parser.hpp"

namespace fourcheck {

double seconds_to_parse(const Source& source) {
  constexpr double seconds_for_any = 2;
  constexpr double bytes_per_second = 64 * k_kilobyte;
  std::size_t size = 0;
  for (const auto& [path, bytes] : source.files) size += bytes.size();
  return seconds_for_any + static_cast<double>(size) / bytes_per_second;
}

ParserHost::ParserHost(Program program, std::size_t memory_bytes, Deadline deadline)
    : program_(std::move(program)),
      job_{.limits = {.memory_bytes = memory_bytes, .output_bytes = k_reply_output_limit - 1},
           .deadline = deadline} {}

bool ParserHost::start() {
  if (host_) return true;
  is_used_ = false;
  if (!host_.emplace(program_, Task::draft, Speed::shared, job_).is_willing()) host_.reset();
  return host_.has_value();
}

std::optional<std::string> ParserHost::ask(std::string request, double seconds) {
  job_.input = std::move(request);
  job_.limits.cpu_seconds = job_.limits.wall_seconds = seconds / k_safe_share;
  while (start()) {
    const bool was_used = std::exchange(is_used_, true);
    std::vector<Outcome> replies;
    host_->run({&job_, 1}, replies);
    if (!replies.empty()) return std::move(replies[0].output);
    // It may have died of what an earlier program left behind, such as a full heap.
    const bool deserves_another = was_used && host_->has_died();
    host_.reset();
    job_.deadline.throw_if_passed();
    if (!deserves_another) break;
  }
  return std::nullopt;
}

}  // namespace fourcheck
