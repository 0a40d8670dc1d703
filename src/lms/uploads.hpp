#pragma once

#include "lms/download.hpp"
#include "lms/lms_names.hpp"

namespace fourcheck {

struct SortedEntries {
  std::vector<HandIn> hand_ins;
  std::vector<SkippedEntry> skipped;
};

/// Whether an entry could be a student's work, going by its own name and kind.
bool could_be_work(const Node& entry);

/// Whether what is known of their names says that these are two people, whatever their ids.
bool have_different_names(const Student& a, const Student& b);

/// False if `attempt` comes from a time that could not be read.
bool has_order(const Student& student);

/// Gathers entries by student and attempt. Two people never become one without a doubt.
class Sorter {
 public:
  explicit Sorter(std::string layout) : layout_(std::move(layout)) {}

  void add(const Node& entry, const EntryName& name, const std::string& email = {},
           const std::string& team = {});
  void skip(const Node& entry, const std::string& reason);
  SortedEntries finish();

 private:
  struct Upload {
    Student student;
    Node entry;
    std::string file;
    bool is_receipt = false;
  };
  using Uploads = std::vector<Upload>;

  static std::vector<Uploads> by_person(const Uploads& uploads);
  HandIn by_attempt(Uploads uploads) const;
  Strings doubts_of(const Uploads& uploads) const;

  std::string layout_;
  std::map<std::string, Uploads> uploads_;
  SortedEntries sorted_;
};

}  // namespace fourcheck
