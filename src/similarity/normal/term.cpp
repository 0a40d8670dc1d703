#include "similarity/normal/term.hpp"

#include "util/random.hpp"

namespace fourcheck::normal {

Hash hash_of(std::string_view text) {
  Hash hash = 0;
  for (const char c : text) hash = 257 * hash + static_cast<unsigned char>(c);
  return hash << 4;  // The low bits are left for a kind.
}

Hash mix(Hash first, Hash second) {
  return Random::scrambled(Random::scrambled(first + 1) + second);
}

std::optional<bool> Term::fixed_truth() const {
  return (is(Kind::number) && label.empty()) || is(Kind::truth) ? std::optional(number != 0) : std::nullopt;
}

const Term* Term::root() const {
  if (is(Kind::variable)) return this;
  const bool leads_on = is(Kind::subscript) || is(Kind::member) || is(Kind::method);
  return leads_on && !parts.empty() ? parts[0].root() : nullptr;
}

Hash Term::shape() const {
  Budget::spend();
  const bool is_own = is(Kind::variable) || is(Kind::routine);
  Hash hash = mix(hash_of(label) + static_cast<Hash>(kind), is_own ? 0 : number);
  for (const Term& part : parts) hash = mix(hash, part.shape());
  return hash;
}

}  // namespace fourcheck::normal
