#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "course/output_folder.hpp"
#include "course/roster.hpp"
#include "course/shards.hpp"
#include "lms/names.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

TEST(Csv, WhatIsWrittenReadsBack) {
  const Strings pieces = {",", ";", "\t", "\"", "\r\n", "\n", " ", "é", "a"};
  EXPECT_TRUE(rc::check([&] {
    const auto cell = [&] { return join(*rc::gen::container<Strings>(rc::gen::elementOf(pieces)), ""); };
    const Strings row = {cell(), "x", cell()};
    const char separator = *rc::gen::element(',', ';', '\t');
    const Table table = parse_table(
        {"", csv_line({"id", "name", "note"}, separator) + csv_line(row, separator)}, {"id", "name"});
    RC_ASSERT(table.rows.size() == 1U);
    RC_ASSERT(table.rows[0].cells == row);
  }));
}

TEST(Csv, CellsAsPeopleTypeThem) {
  const std::vector<std::pair<std::string, Strings>> examples = {
      {R"(7, "Wei, Li" ,x)", {"7", "Wei, Li ", "x"}},
      {R"(7,"Al" Smith,5" tall)", {"7", "Al Smith", "5\" tall"}},
      {"    Points Possible,\t7 ,", {"    Points Possible", "\t7 ", ""}}};
  for (const auto& [line, cells] : examples)
    EXPECT_EQ(parse_table({"", "id,name,note\n" + line}, {"id"}).rows.at(0).cells, cells) << line;
}

TEST(Csv, ARowKnowsItsLine) {
  const Table table = parse_table({"", "Title\r\n\r\nid,note\r1,\"a\r\nb\nc\"\n\n2,d"}, {"id"});
  EXPECT_EQ(table.header.line, 3);
  EXPECT_EQ(table.rows.at(0).line, 4);
  EXPECT_EQ(table.rows.at(1).line, 8);
}

TEST(Csv, Numbers) {
  EXPECT_EQ(parse_decimal(" 17,5"), 17.5);
  EXPECT_EQ(parse_decimal("1,000.50"), 1000.5);
  EXPECT_EQ(parse_decimal("1.000,50"), 1000.5);
  EXPECT_EQ(parse_decimal("\u22125"), -5);
  for (const char* unclear : {"1,000", "1.2.3", "nan", "inf", "1e2", "9O", ""})
    EXPECT_EQ(parse_decimal(unclear), std::nullopt) << unclear;
}

TEST(Csv, FormulasAreMadeInert) {
  for (const std::string formula : {"=1", "+1", "-1+1", "@A1", "\t=1", " =1"})
    EXPECT_EQ(inert(formula), "'" + formula);
  for (const char* text : {"", "-", "a=1"}) EXPECT_EQ(inert(text), text);
}

TEST(Roster, IdsSurviveASpreadsheet) {
  for (const char* saved : {"412", "00412", "412.0", "'00412", "#412", "=\"00412\"", " 412\u00A0"})
    EXPECT_EQ(id_key(saved), "412") << saved;
  EXPECT_EQ(id_key("000"), "0");
  EXPECT_EQ(id_key("412.5"), "412.5");
  EXPECT_EQ(id_key("0A"), "0a");
}

TEST(Roster, NamesThatDifferFoldApart) {
  EXPECT_NE(folded_name("Team 1-2"), folded_name("Team 2-1"));
  EXPECT_NE(folded_name("मीना"), folded_name("मोना"));
  EXPECT_EQ(folded_name("7 of 9, Unit"), folded_name("Unit 7_of_9"));
  EXPECT_EQ(folded_name(visible_line("山田\u3000太郎")), folded_name("太郎 山田"));
}

TEST(OutputFolder, EveryIdHasAFileNameOfItsOwn) {
  std::string long_id;
  for (int i = 0; i < 100; ++i) long_id += "李a";
  std::set<std::string> stems;
  const Strings ids = {"a/b", "a_b", "a:b", "..", ".x", long_id, long_id + "x"};
  for (const std::string& id : ids) {
    const std::string stem = OutputFolder::stem_for(id);
    EXPECT_TRUE(is_valid_utf8(stem) && stem.size() < 200 && stem[0] != '.' && !contains(stem, "/")) << stem;
    stems.insert(stem);
  }
  EXPECT_EQ(stems.size(), ids.size());
}

TEST(Shards, ShareAClassOutEvenly) {
  for (int index = 1; index <= 8; ++index) {
    int held = 0;
    for (int id = 0; id < 800; ++id) held += Shard{index, 8}.holds(std::to_string(id)) ? 1 : 0;
    EXPECT_NEAR(held, 100, 30);
  }
}

}  // namespace
}  // namespace fourcheck
