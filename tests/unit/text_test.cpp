// Files as people save them. Each must read back as the text that was typed.
#include <gtest/gtest.h>
#include <iconv.h>

#include "os/files.hpp"
#include "util/charset.hpp"
#include "util/embedded.hpp"
#include "util/text.hpp"

namespace fourcheck {
namespace {

/// By the C library, so that the decoder is not its own witness.
std::string saved_as(std::string text, const char* charset) {
  std::string bytes(2 * text.size(), '\0');
  char* from = text.data();
  char* to = bytes.data();
  std::size_t left = text.size();
  std::size_t room = bytes.size();
  iconv_t converter = iconv_open(charset, "UTF-8");
  EXPECT_EQ(iconv(converter, &from, &left, &to, &room), 0U) << charset;
  iconv_close(converter);
  return bytes.substr(0, bytes.size() - room);
}

std::map<std::string, std::string> typed_files() {
  const auto filed = [](const std::string& path) { return read_file("tests/" + path, k_megabyte); };
  std::string roster = "Student,ID,Section\r\n";
  for (int id = 0; id < 500; ++id) roster += "\"Student, A\"," + std::to_string(id) + ",1\r\n";
  return {{"short spec", "extends: find-four\n"},
          {"long spec", std::string(embedded_file("specs/find-four.yaml"))},
          {"short cases", "rows: 4\ncolumns: 5\nmoves: 0 1 0 1 0 1 0\n"},
          {"long cases", std::string(embedded_file("cases/connect-four.yaml"))},
          {"short roster", "id;name\r\n7;"},
          {"long roster", roster},
          {"short move list", "4\n5\n"},
          {"long move list", filed("transcripts/find-four/draw.in")},
          {"short transcript", "Player 1: 3\n- - - -\n- - - x\n"},
          {"long transcript", filed("transcripts/connect-four/draw.out")},
          {"short source", "x=1\n"},
          {"Python", filed("submissions/pass/connect-four/plain/connect_four.py")},
          {"Java", filed("submissions/pass/connect-four/plain_java/ConnectFour.java")},
          {"C", filed("submissions/pass/connect-four/plain_c/connect_four.c")}};
}

TEST(Text, EveryKindOfFileOpensInEveryForm) {
  const std::vector<std::pair<const char*, std::string>> forms = {
      {"UTF-8", ""},    {"UTF-8", "\uFEFF"}, {"UTF-16LE", "\uFEFF"}, {"UTF-16BE", "\uFEFF"},
      {"UTF-16LE", ""}, {"UTF-16BE", ""},    {"windows-1252", ""}};
  for (const auto& [kind, start] : typed_files()) {
    for (const char* end : {"", "# café\n", "# Núñez\n", "# año\n", "# “5 €”\n", "# René"}) {
      for (const auto& [charset, mark] : forms) {
        const std::string text = start + end;
        EXPECT_TRUE(decode(saved_as(mark + text, charset)).text == text) << kind << end << " in " << charset;
      }
    }
  }
}

TEST(Text, NamesItsCharset) {
  EXPECT_EQ(decode("").charset, Charset::utf8);
  EXPECT_EQ(decode("4\n").charset, Charset::utf8);
  EXPECT_EQ(decode(saved_as("4\n", "UTF-16BE")).charset, Charset::utf16);
  EXPECT_EQ(decode("caf\xE9").charset, Charset::windows_1252);
}

TEST(Text, OddBytesSpoilAsLittleAsTheyCan) {
  EXPECT_EQ(decode("\xEF\xBB\xBFname: Ren\xE9\n").text, "name: René\n");
  const std::string with_a_zero("name: a\0 lab\n", 13);
  EXPECT_EQ(decode(with_a_zero).text, with_a_zero);
  const std::string accents = "été à Orléans, où Zoë créé déjà l’île\n";
  EXPECT_EQ(decode(accents + "caf\xE9\n").text, accents + "caf\uFFFD\n");
}

}  // namespace
}  // namespace fourcheck
