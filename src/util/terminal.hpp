#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace fourcheck {

bool is_terminal(std::FILE* stream);

/// Wraps text in colour codes, or leaves it alone.
class Palette {
 public:
  explicit Palette(bool enabled = false) : enabled_(enabled) {}
  /// Colours only a real terminal, and not when NO_COLOR is set.
  static Palette for_stream(std::FILE* stream);

  bool enabled() const { return enabled_; }
  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string red(std::string_view text) const { return paint("31", text); }
  std::string green(std::string_view text) const { return paint("32", text); }
  std::string yellow(std::string_view text) const { return paint("33", text); }
  std::string paint(std::string_view code, std::string_view text) const;

 private:
  bool enabled_;
};

}  // namespace fourcheck
