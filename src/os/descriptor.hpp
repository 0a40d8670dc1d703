#pragma once

#include <string_view>
#include <utility>

namespace fourcheck {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  /// False, with errno set, on failure: a network file system may report a lost write only here.
  bool close();

 private:
  int number_ = -1;
};

/// Returns false, with errno set, if not everything could be written.
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

}  // namespace fourcheck
