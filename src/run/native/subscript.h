/* Included ahead of every C++ source. libstdc++'s own check of `[]` does not say which index it was. */
#if __has_include(<debug/assertions.h>)
#include <debug/assertions.h>

extern "C" [[noreturn]] void fourcheck_bad_subscript(__SIZE_TYPE__ index, __SIZE_TYPE__ size);

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
  if ((index) >= this->size()) ::fourcheck_bad_subscript((index), this->size())
#endif
