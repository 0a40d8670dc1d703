#pragma once

#include <clocale>

namespace fourcheck {

/// libarchive converts names by way of the locale, and in the C locale loses all that are not ASCII.
/// While this lives, its thread's locale is UTF-8.
class Utf8Locale {
 public:
  Utf8Locale() : earlier_(::uselocale(utf8())) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { ::uselocale(earlier_); }

 private:
  /// Null if the system lacks it, which makes `uselocale` change nothing.
  static locale_t utf8() {
    static locale_t locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
  }

  locale_t earlier_;
};

}  // namespace fourcheck
