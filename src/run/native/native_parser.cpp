// Parses many C or C++ programs: quickly where that finds no error, and with more care where it does.
#include "model/spelling.hpp"
#include "run/native/library_headers.hpp"
#include "run/native/losses.hpp"
#include "run/native/native.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// Reading all of C++'s library takes about 220 MB.
constexpr std::size_t k_parser_memory = 320 * k_megabyte;
constexpr double k_seconds_for_headers = 4;
constexpr std::size_t k_most_units_given_time = 4;

std::ptrdiff_t errors_in(std::string_view listing) {
  if (!contains(listing, "error ")) return 0;
  return std::ranges::count_if(split_lines(listing),
                               [](std::string_view line) { return line.starts_with("error "); });
}

struct SharedByParsers {
  SharedByParsers(const fs::path& library, const Toolchain& toolchain)
      : libclang(library, toolchain),
        standard(usual_standard(toolchain)),
        headers(libclang, standard),
        older_headers(libclang, {"-std=gnu++17"}) {}

  Libclang libclang;
  Strings standard;
  LibraryHeaders headers;
  LibraryHeaders older_headers;
};

class NativeParser : public Parser {
 public:
  explicit NativeParser(SharedByParsers& shared)
      : shared_(shared), lister_(shared.libclang, k_parser_memory) {}

  bool works() override { return lister_.works(); }

  SyntaxTrees parse(const Source& source) override {
    const std::optional<std::string> listing = best_listing(source);
    if (!listing || (errors_in(*listing) > 0 && has_lost_statements(*listing, source))) return {};
    return shape_listing(*listing, source);
  }

 private:
  std::optional<std::string> best_listing(const Source& source) {
    // Few students need more than C++17, whose library takes a third less time to look things up in.
    if (source.language == "cpp" && !shared_.older_headers.flags_for(source).empty()) {
      std::optional<std::string> quick =
          lister_.list(source, shared_.older_headers.flags_for(source), seconds_to_parse(source));
      if (!quick || errors_in(*quick) == 0) return quick;
    }
    const Strings& precompiled = shared_.headers.flags_for(source);
    std::optional<std::string> best = precompiled.empty()
                                          ? list_plainly(source, shared_.standard)
                                          : lister_.list(source, precompiled, seconds_to_parse(source));
    if (!best || errors_in(*best) == 0) return best;
    const auto consider = [&](const Strings& standard) {
      std::optional<std::string> other = list_plainly(source, standard);
      if (other && errors_in(*other) < errors_in(*best)) best = std::move(other);
    };
    // The fault may lie with a header that the program does not include. In C++, finding out is slow.
    const bool is_c = source.language == "c";
    if (!precompiled.empty() && (is_c || contains(*best, "error library\n"))) consider(shared_.standard);
    if (is_c && errors_in(*best) > 0) consider(native_flags(shared_.libclang.toolchain(), {}, true));
    return best;
  }

  std::optional<std::string> list_plainly(const Source& source, const Strings& standard) {
    const std::size_t units = std::min(translation_units(source).size(), k_most_units_given_time);
    return lister_.list(source, standard,
                        seconds_to_parse(source) + k_seconds_for_headers * static_cast<double>(units));
  }

  SharedByParsers& shared_;
  CursorLister lister_;
};

}  // namespace

ParserMaker prepare_native_parsers(const Toolchain& toolchain) {
  const auto lacking = [&](const std::string& remark) {
    return GraderError(remark + "Parsing " + toolchain.info->title + " needs " + k_cpp_spelling.needs);
  };
  const std::optional<fs::path> library = find_libclang();
  if (!library) throw lacking("");
  const auto shared = std::make_shared<SharedByParsers>(*library, toolchain);
  if (!NativeParser(*shared).works())
    throw lacking(visible_line(library->string(), 500) + " does not load. ");
  return [shared] { return std::make_unique<NativeParser>(*shared); };
}

}  // namespace fourcheck
