#include "similarity/normal/vocabulary.hpp"

#include <set>

#include "util/text.hpp"

namespace fourcheck::normal {
namespace {

using Words = std::set<std::string, std::less<>>;

Words words_in(std::string_view text) {
  const Strings words = split_words(text);
  return {words.begin(), words.end()};
}

}  // namespace

bool is_keyword(std::string_view word) {
  static const Words words = words_in(
      "and as assert auto bool boolean break case catch char class const continue def default del delete do "
      "double elif else enum except false False final finally float for goto if in instanceof int is lambda "
      "long new None not null nullptr NULL or private protected public raise return sizeof static struct "
      "switch throw true True try unsigned void while with yield");
  return words.contains(word);
}

bool talks(std::string_view name) {
  static const Words words = words_in(
      "print println printf fprintf puts fputs putchar write writelines flush cout cerr input scanf fscanf "
      "getchar fgets getline cin read readline readLine readln nextInt nextLine hasNextInt exit quit abort");
  return words.contains(name);
}

bool mutates(std::string_view name) {
  static const Words words = words_in(
      "append extend insert pop popleft remove clear sort reverse add set put poll next push_back "
      "emplace_back pop_back erase resize assign fill swap");
  return words.contains(name);
}

bool only_computes(std::string_view name) {
  static const Words words = words_in(
      "len length size range int str float bool list tuple dict abs min max sum sorted reversed enumerate "
      "zip "
      "all any ord chr round pow sqrt id hash repr type isinstance join split strip count index copy get at "
      "charAt equals valueOf parseInt strlen");
  return words.contains(name);
}

}  // namespace fourcheck::normal
