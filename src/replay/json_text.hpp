#pragma once

// For the two files that read and write JSON; it is too slow to compile for any other header to include.

#include <nlohmann/json.hpp>

#include "lab/yaml.hpp"

namespace fourcheck {

using Json = nlohmann::ordered_json;

/// A discarded value if `text` is not JSON. What is nested absurdly deep is left out.
inline Json parse_json(std::string_view text) {
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth <= k_yaml_depth_limit; };
  return Json::parse(text, is_shallow, false);
}

inline std::string json_line(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// The member `key` if it is a string, and otherwise nothing.
inline std::string text_member(const Json& object, const char* key) {
  const auto member = object.find(key);
  return member != object.end() && member->is_string() ? member->get<std::string>() : "";
}

}  // namespace fourcheck
