#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

// Named time zones, from ICU's own data, so that every machine agrees. Times are seconds from 1970, and
// offsets are seconds ahead of UTC.
namespace fourcheck {

/// "America/New_York", from that name in any letter case. Abbreviations such as EST name no one zone.
std::optional<std::string> find_zone(std::string_view name);

int offset_at_instant(const std::string& zone, long long utc);
/// A time that the zone's clocks show twice, or skip, is taken at its later reading.
int offset_on_clock(const std::string& zone, long long clock);

/// The offsets that the zones which had `offset` at the instant `then` have at the instant `later`.
std::set<int> offsets_after(int offset, long long then, long long later);

}  // namespace fourcheck
