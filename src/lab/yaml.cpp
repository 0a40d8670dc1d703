#include "lab/yaml.hpp"

#include <fmt/format.h>

#include <map>

#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string subject(const YamlNode& node) {
  return node.key.empty() ? "this" : quote(node.key);
}

}  // namespace

std::string canonical_key(std::string_view key) {
  return join(split_words(lower(key), " \t-_"), "_");
}

std::string YamlNode::place() const {
  return fmt::format("{}:{}", file ? visible_line(*file, 500) : "", line);
}

void YamlNode::fail(const std::string& cause) const {
  throw InputError(place() + ": " + cause);
}

const std::vector<YamlNode>& YamlNode::members() const {
  if (!is_map() && !is_null()) fail(subject(*this) + " must be a set of 'key: value' lines");
  return children;
}

const std::vector<YamlNode>& YamlNode::items() const {
  if (!is_list() && !is_null()) fail(subject(*this) + " must be a list");
  return children;
}

const YamlNode* YamlNode::find(std::string_view name) const {
  const std::string wanted = canonical_key(name);
  for (const YamlNode& member : members()) {
    if (!member.is_null() && canonical_key(member.key) == wanted) return &member;
  }
  return nullptr;
}

const YamlNode* YamlNode::find_any(const Strings& names) const {
  const YamlNode* found = nullptr;
  for (const std::string& name : names) {
    const YamlNode* member = find(name);
    if (member == nullptr) continue;
    if (found != nullptr) {
      member->fail(fmt::format("{} and {} mean the same; keep one", quote(found->key), quote(member->key)));
    }
    found = member;
  }
  return found;
}

const YamlNode& YamlNode::require(std::string_view name) const {
  const YamlNode* member = find(name);
  if (member == nullptr)
    fail(fmt::format("'{}' is missing{}", name, key.empty() ? "" : " from " + quote(key)));
  return *member;
}

void YamlNode::allow_keys(const Strings& names) const {
  for (const YamlNode& member : members()) {
    if (!has(names, canonical_key(member.key))) member.fail(unknown_name("key", member.key, names));
  }
}

const std::string& YamlNode::text() const {
  if (is_null()) fail(subject(*this) + " has no value; write \"\" for an empty text");
  if (kind != Kind::scalar)
    fail(subject(*this) + " must be a single value; put text with : { or [ in quotes");
  return value;
}

Strings YamlNode::texts() const {
  if (kind == Kind::scalar) return {value};
  Strings result;
  for (const YamlNode& item : items()) result.push_back(item.text());
  return result;
}

bool YamlNode::boolean() const {
  const std::string word = lower(trim(text()));
  if (has(Strings{"true", "yes", "on", "1"}, word)) return true;
  if (has(Strings{"false", "no", "off", "0"}, word)) return false;
  fail(fmt::format("{} must be true or false, not {}", subject(*this), quote(value)));
}

long long YamlNode::integer(long long low, long long high) const {
  std::string_view digits = trim(text());
  if (digits.ends_with(".0")) digits.remove_suffix(2);  // As spreadsheets and scripts write whole numbers.
  const std::optional<long long> result = to_integer(digits);
  if (!result || *result < low || *result > high) {
    fail(fmt::format("{} must be a whole number from {} to {}, not {}", subject(*this), low, high,
                     quote(value)));
  }
  return *result;
}

double YamlNode::number(double low, double high) const {
  const std::optional<double> result = to_number(trim(text()));
  if (!result || *result < low || *result > high) {
    fail(fmt::format("{} must be a number from {} to {}, not {}", subject(*this), low, high, quote(value)));
  }
  return *result;
}

std::size_t YamlNode::choice(const Strings& options) const {
  const auto squeezed = [](std::string_view word) { return join(split_words(canonical_key(word), "_"), ""); };
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (squeezed(options[i]) == squeezed(text())) return i;
  }
  fail(unknown_name(key.empty() ? "value" : canonical_key(key), value, options));
}

void YamlNode::read(std::string_view name, std::string& target) const {
  if (const YamlNode* member = find(name)) target = member->text();
}

void YamlNode::read(std::string_view name, bool& target) const {
  if (const YamlNode* member = find(name)) target = member->boolean();
}

void YamlNode::read(std::string_view name, int& target, int low, int high) const {
  if (const YamlNode* member = find(name)) target = static_cast<int>(member->integer(low, high));
}

void YamlNode::read(std::string_view name, double& target, double low, double high) const {
  if (const YamlNode* member = find(name)) target = member->number(low, high);
}

YamlNode merge_yaml(YamlNode base, const YamlNode& changes) {
  if (!base.is_map() || !changes.is_map()) return changes;
  base.file = changes.file;
  base.line = changes.line;
  std::map<std::string, std::size_t> places;
  for (std::size_t at = 0; at < base.children.size(); ++at) places[canonical_key(base.children[at].key)] = at;
  for (const YamlNode& change : changes.children) {
    const auto [place, is_new] = places.emplace(canonical_key(change.key), base.children.size());
    YamlNode& member = is_new ? base.children.emplace_back() : base.children[place->second];
    member = merge_yaml(std::move(member), change);
  }
  return base;
}

}  // namespace fourcheck
