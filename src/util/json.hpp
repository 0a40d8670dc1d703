#pragma once

// This is too slow to compile for any other header to include.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace fourcheck {

using Json = nlohmann::ordered_json;

inline constexpr int k_json_depth_limit = 32;

/// A discarded value if `text` is not JSON. What is nested absurdly deep is left out.
template <typename AnyJson = Json>
AnyJson parse_json(std::string_view text, int depth_limit = k_json_depth_limit) {
  const auto is_shallow = [=](int depth, auto /*event*/, auto& /*parsed*/) { return depth <= depth_limit; };
  return AnyJson::parse(text, is_shallow, false);
}

/// Bytes that are not UTF-8 are replaced.
template <typename AnyJson = Json>
std::string json_text(const AnyJson& value, int indent = -1) {
  return value.dump(indent, ' ', false, AnyJson::error_handler_t::replace);
}

/// Null for a value that is empty or 0.
Json or_null(const auto& value) {
  return value == std::decay_t<decltype(value)>{} ? Json() : Json(value);
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace fourcheck
