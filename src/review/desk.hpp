#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "review/open_class.hpp"

namespace fourcheck {

struct PageReply {
  int status = 200;
  std::string body{};
  std::string type = "application/json";
};

/// Answers the review page, from any thread, and keeps the folder's pages and tables up with its changes.
class ReviewDesk {
 public:
  /// Throws InputError.
  ReviewDesk(const fs::path& folder, int jobs);
  ReviewDesk(const ReviewDesk&) = delete;
  ReviewDesk& operator=(const ReviewDesk&) = delete;
  /// Writes what is still to be written.
  ~ReviewDesk();

  /// `path` is what follows the secret in the address. Neither throws: a failure is a reply with an `error`.
  PageReply get(const std::string& path);
  PageReply change(std::string_view request);

 private:
  PageReply read(const std::string& path) const;
  PageReply read_result(const std::string& path) const;
  template <typename Answer>
  PageReply when_fresh(const Answer& answer);
  /// A change is safe once it is in the ledger. The files made from it can follow without holding the page
  /// up.
  void keep_publishing();
  void write_out();

  std::mutex mutex_;
  OpenClass course_;
  std::condition_variable wake_;
  bool is_behind_ = true;
  bool is_closing_ = false;
  std::thread publisher_;
};

}  // namespace fourcheck
