#pragma once

#include <string>
#include <string_view>

namespace fourcheck {

/// Wraps text in colour codes, or leaves it alone.
class Palette {
 public:
  explicit Palette(bool enabled = false) : enabled_(enabled) {}

  bool enabled() const { return enabled_; }
  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string red(std::string_view text) const { return paint("31", text); }
  std::string green(std::string_view text) const { return paint("32", text); }
  std::string yellow(std::string_view text) const { return paint("33", text); }
  std::string paint(std::string_view code, std::string_view text) const {
    return enabled_ ? "\x1b[" + std::string(code) + "m" + std::string(text) + "\x1b[0m" : std::string(text);
  }

 private:
  bool enabled_;
};

}  // namespace fourcheck
