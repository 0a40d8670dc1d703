#include "lms/time_zones.hpp"

#include <unicode/strenum.h>
#include <unicode/timezone.h>

#include <memory>

#include "util/text.hpp"

namespace fourcheck {
namespace {

const Strings& zone_names() {
  static const Strings names = [] {
    Strings found;
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::StringEnumeration> all(
        icu::TimeZone::createTimeZoneIDEnumeration(UCAL_ZONE_TYPE_ANY, nullptr, nullptr, status));
    while (const char* name = all ? all->next(nullptr, status) : nullptr) {
      if (contains(name, "/") && !contains(name, "SystemV")) found.emplace_back(name);
    }
    return found;
  }();
  return names;
}

int zone_offset(const std::string& name, long long seconds, bool is_on_clock) {
  const std::unique_ptr<icu::TimeZone> zone(
      icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(name)));
  int32_t standard = 0;
  int32_t saving = 0;
  UErrorCode status = U_ZERO_ERROR;
  zone->getOffset(1000.0 * static_cast<double>(seconds), static_cast<UBool>(is_on_clock), standard, saving,
                  status);
  return (standard + saving) / 1000;
}

}  // namespace

std::optional<std::string> find_zone(std::string_view name) {
  for (const std::string& known : zone_names()) {
    if (lower(known) == lower(name)) return known;
  }
  return std::nullopt;
}

int offset_at_instant(const std::string& zone, long long utc) {
  return zone_offset(zone, utc, false);
}

int offset_on_clock(const std::string& zone, long long clock) {
  return zone_offset(zone, clock, true);
}

std::set<int> offsets_after(int offset, long long then, long long later) {
  std::set<int> offsets;
  for (const std::string& zone : zone_names()) {
    if (offset_at_instant(zone, then) == offset) offsets.insert(offset_at_instant(zone, later));
  }
  return offsets;
}

}  // namespace fourcheck
