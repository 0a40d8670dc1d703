#pragma once

#include <memory>
#include <optional>

#include "course/ledger.hpp"

// The last comparison of a class, and what staff have said of it.
namespace fourcheck {

struct StudentResult;

inline constexpr int k_stored_comparison_format = 1;

/// By key; see `slot::k_dismissed`.
using Dismissals = std::map<std::string, InForce>;

Dismissals dismissals_in(const Ledger& ledger);
/// Null if the pair is open, which it also is while two of the staff disagree.
const Entry* dismissal_of(const Dismissals& dismissals, const std::string& key);
/// As JSON, for the page.
std::string dismissals_to_json(const Dismissals& dismissals);

/// One for each stored student, which changes when their program does.
std::set<std::string> stamps_of_submissions(const std::vector<StudentResult>& students);

struct StoredComparison {
  struct Pair {
    std::string a;
    std::string b;
    std::string files;
    bool is_flagged = false;
  };

  /// Null if `text` is damaged, or a later fourcheck wrote it: comparing again makes it anew.
  static std::shared_ptr<const StoredComparison> read(std::string text);

  /// How many flagged pairs are open, and how many were dismissed before a program changed, in words.
  std::string summary(const Dismissals& dismissals) const;
  /// A sentence if the class has changed since; else empty.
  std::string age(const std::vector<StudentResult>& students) const;

  std::string text;  ///< See `comparison_to_store`.
  std::string title;
  std::map<std::string, Pair> pairs;  ///< By key.
  std::set<std::string> submissions;
  Strings options;
};

enum class PageUse {
  alone,
  in_folder,  ///< Beside the dashboard.
  in_review,  ///< There too, and pairs can be dismissed.
};

std::string similarity_page(const StoredComparison& comparison, const Dismissals& dismissals,
                            const std::vector<StudentResult>& students, PageUse use);

}  // namespace fourcheck
