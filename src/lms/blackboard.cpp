#include "lms/blackboard.hpp"

#include <fmt/format.h>

#include <set>

#include "intake/source.hpp"
#include "lms/archive.hpp"
#include "lms/names.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// What follows the label on each line of a receipt. The labels are translated, so none is relied on.
Strings receipt_values(const Tree& tree, const Node& receipt) {
  std::string text;
  try {
    if (receipt.is_file()) text = decode(tree.read(receipt, k_megabyte)).text;
  } catch (const InputError&) {
    return {};  // Its name still says who handed in, and when.
  }
  Strings values;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t colon = line.find(':');
    if (colon != std::string_view::npos) values.push_back(clean_name(trim(line.substr(colon + 1))));
  }
  return values;
}

/// Cuts `<title>_<username>`, which is called a head here.
class Usernames {
 public:
  void add(const std::string& head) { heads_.insert(head); }

  /// A receipt's first value is "Mina Okafor (mokafor)".
  void learn(const std::string& head, const std::string& person) {
    const std::size_t open = person.rfind('(');
    if (open == std::string::npos || !person.ends_with(')')) return;
    const std::string username = person.substr(open + 1, person.size() - open - 2);
    if (username.empty() || !lower(head).ends_with("_" + lower(username))) return;
    const std::size_t start = head.size() - username.size();
    people_[head] = {head.substr(start), std::string(trim(person.substr(0, open)))};
    titles_.insert(head.substr(0, start));
  }

  void identify(EntryName& entry) const {
    const std::string head = entry.id;
    if (const auto known = people_.find(head); known != people_.end()) {
      std::tie(entry.id, entry.name) = known->second;
      return;
    }
    const auto title = std::find_if(titles_.rbegin(), titles_.rend(), [&](const std::string& one) {
      return head.starts_with(one) && head != one;
    });
    const std::size_t start = title != titles_.rend() ? title->size() : shared_title_size();
    entry.id = head.substr(start > 0 ? start : head.rfind('_', head.size() - 2) + 1);
    if (title != titles_.rend() || (start > 0 && heads_.size() > 1)) return;
    for (std::size_t at = head.find('_'); at < head.size() - 1; at = head.find('_', at + 1)) {
      if (head.substr(at + 1) != entry.id) entry.other_ids.push_back(visible_line(head.substr(at + 1)));
    }
    if (!entry.other_ids.empty())
      entry.doubts.push_back(
          fmt::format("No receipt says where the title ends in {}; the username may be {}.", quote(head),
                      join_prose(entry.other_ids, "or")));
  }

 private:
  std::size_t shared_title_size() const {
    const std::string& first = *heads_.begin();
    const std::string shared(first.begin(), std::ranges::mismatch(first, *heads_.rbegin()).in1);
    return shared.rfind('_', first.size() - 2) + 1;
  }

  std::set<std::string> heads_;
  std::set<std::string> titles_;  ///< Each with its underscore.
  std::map<std::string, std::pair<std::string, std::string>> people_;
};

/// A receipt gives each file's original name, and on the next line its name in the download, which
/// Blackboard may have altered past recognition.
void trace_files(const std::map<std::string, Strings>& receipts, const std::vector<Node>& entries,
                 EntryNames& names) {
  std::set<std::string> present;
  for (const Node& entry : entries) present.insert(entry.name);
  std::map<std::string, std::vector<EntryName>> claims;
  for (const auto& [receipt, values] : receipts) {
    EntryName& owner = names.at(receipt);
    const std::string own_start = std::string(stem_of(receipt)) + "_";
    for (std::size_t at = 1; at < values.size(); ++at) {
      const std::string& listed = values[at];
      const std::string& original = values[at - 1];
      const bool is_own = listed.starts_with(own_start);
      if (!present.contains(listed)) {
        if (is_own)
          owner.doubts.push_back("The receipt lists " + quote(listed.substr(own_start.size())) +
                                 ", which is not in the download.");
      } else if ((is_own || !names.contains(listed)) && contains(original, ".") && !contains(original, "/")) {
        EntryName& file = claims[listed].emplace_back(owner);
        file.file = original;
        file.is_receipt = false;
      }
    }
  }
  for (const auto& [listed, claimed] : claims) {
    if (claimed.size() == 1) names[listed] = claimed[0];
  }
}

}  // namespace

EntryNames name_blackboard_entries(const Tree& tree, const std::vector<Node>& entries) {
  EntryNames names;
  Usernames usernames;
  std::map<std::string, Strings> receipts;
  for (const Node& entry : entries) {
    const std::optional<EntryName> name = parse_blackboard_name(entry.name);
    if (!name) continue;
    names[entry.name] = *name;
    usernames.add(name->id);
    if (!name->is_receipt) continue;
    const Strings& values = receipts[entry.name] = receipt_values(tree, entry);
    if (!values.empty()) usernames.learn(name->id, values[0]);
  }
  for (auto& [entry, name] : names) usernames.identify(name);
  trace_files(receipts, entries, names);
  return names;
}

}  // namespace fourcheck
