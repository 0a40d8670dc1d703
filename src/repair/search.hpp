#pragma once

#include "repair/candidates.hpp"

namespace fourcheck::mend {

inline constexpr std::size_t k_most_edits = 3;

/// A program in plain text, and the edits that made it from the student's, each applied to the last one's
/// result.
struct Draft {
  Source source;
  std::vector<Edit> edits{};

  Draft with(const Edit& edit) const;
};

/// A workshop for each worker, opened when it is first needed.
class Workshops {
 public:
  using Open = std::function<std::unique_ptr<Workshop>()>;

  Workshops(const Platform& platform, Open open) : open_(std::move(open)), workshops_(platform.workers()) {}
  Workshop& of(int worker) {
    std::unique_ptr<Workshop>& workshop = workshops_.at(worker);
    if (!workshop) workshop = open_();
    return *workshop;
  }

 private:
  Open open_;
  std::vector<std::unique_ptr<Workshop>> workshops_;
};

struct Search {
  const Platform& platform;
  const reference::Lab& lab;
  Workshops& workshops;
  Screen& screen;
  Suspicion suspicion;
  int budget = 0;  ///< In drafts.
  /// Has the last word on a draft that passes the screen. In refusing one, it may add games to the screen.
  std::function<bool(const Draft&)> accepts;
};

/// The first accepted draft, trying the cheapest edits first, and going on from those that mend something.
/// The result does not depend on the number of workers. Throws OutOfTime.
std::optional<Draft> search_from(const Draft& start, const Search& search);

}  // namespace fourcheck::mend
