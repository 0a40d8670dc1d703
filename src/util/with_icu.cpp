#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <array>
#include <span>

#include "util/charset.hpp"

namespace fourcheck {
namespace {

struct Candidate {
  std::string_view name;
  Charset charset;
  int least_confidence = 0;
};

/// The matches that count. ICU gives any bytes 10 as UTF-16, and 10 more for each Latin letter in them.
constexpr std::array<Candidate, 3> k_unicode = {
    {{"UTF-8", Charset::utf8}, {"UTF-16LE", Charset::utf16, 30}, {"UTF-16BE", Charset::utf16, 30}}};
/// ICU tells one-byte charsets apart by their prose, and a list of moves or of names has none.
constexpr Candidate k_not_unicode = {"windows-1252", Charset::windows_1252};

Candidate detect(std::string_view bytes) {
  // At the very end, ICU would take an accented letter for UTF-8 that was cut short.
  const std::string ended = std::string(bytes) + '\n';
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), ended.data(), static_cast<int32_t>(ended.size()), &status);
  int32_t count = 0;
  const UCharsetMatch** ranked = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(ranked, count)) {
    for (const Candidate& candidate : k_unicode) {
      if (ucsdet_getName(match, &status) == candidate.name &&
          ucsdet_getConfidence(match, &status) >= candidate.least_confidence)
        return candidate;
    }
  }
  return k_not_unicode;
}

}  // namespace

Decoded decode(std::string_view bytes) {
  bytes = without_byte_order_mark(bytes);
  const Candidate found = detect(bytes);
  return {std::string(without_byte_order_mark(to_utf8(bytes, found.name.data()))), found.charset};
}

std::string to_utf8(std::string_view bytes, const char* charset) {
  std::string text;
  icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), charset).toUTF8String(text);
  return text;
}

}  // namespace fourcheck
