// RC_PARAMS holds the seed: ctest sets it, and a failure prints how to repeat it.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "disk/labs.hpp"
#include "replay/asciicast.hpp"
#include "replay/json.hpp"
#include "replay/read.hpp"

namespace fourcheck {
namespace {

using reference::Session;
using reference::Stage;

/// Among them are lines that look like YAML, a board, an ending, a prompt and a shell's remark.
const Strings k_bad_lines = {"abc",
                             "",
                             "4.5",
                             "-1",
                             "26",
                             "null",
                             "~",
                             "# no",
                             "a: b",
                             "'\"\\",
                             "é四",
                             "x",
                             "x o x",
                             "draw",
                             "exit",
                             "..",
                             "player 1 wins",
                             "3,",
                             "?",
                             "[1]",
                             "123456789012345678901234567890",
                             "Enter height of board (rows):"};

/// A game of at least one move, finished or not, with bad lines where the lab validates input.
Game arbitrary_game(const std::shared_ptr<const Spec>& spec) {
  const reference::Rules& rules = spec->lab.rules;
  const auto between = [](int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
  };
  const int most_moves = between(0, 3) == 0 ? between(1, 10) : 100;
  Session session(spec->lab);
  while (session.stage() != Stage::over && std::ssize(session.moves()) < most_moves) {
    if (rules.validates_input && between(0, 5) == 5) {
      session.type(*rc::gen::elementOf(k_bad_lines));
    } else if (session.stage() == Stage::move) {
      session.type(std::to_string(between(0, session.board().columns() - 1) + rules.first_column));
    } else {
      session.type(std::to_string(between(0, 9) == 9 ? between(4, 25) : between(4, 5)));
    }
  }
  const auto name = rc::gen::element<std::string>("Ada", "null", "O'Neil: \"x\" #1", "Zoë 李", "<b>", "12");
  return {spec, *name, {*name, *name}, session.transcript().inputs};
}

class RoundTrip : public testing::TestWithParam<std::string> {
 protected:
  /// The reader is not told the lab.
  Game read_back(const std::string& text) {
    const std::vector<GameEntry> entries = reader_.read_text(text, "game");
    RC_ASSERT(entries.size() == 1U);
    return entries[0].load();
  }

  void check(const std::function<void(const Game&, const Session&)>& property) {
    const auto spec = std::make_shared<const Spec>(load_lab(GetParam()));
    EXPECT_TRUE(rc::check([&] {
      const Game game = arbitrary_game(spec);
      const Session session = reference::play(spec->lab, game.inputs);
      RC_LOG() << session.transcript().terminal_view();
      property(game, session);
    }));
  }

 private:
  GameReader reader_{""};
};

TEST_P(RoundTrip, ARecordingOrJsonGivesTheSameGame) {
  check([&](const Game& game, const Session&) {
    for (const std::string& text : {recording_of(game, GetParam()), game_json(game, std::nullopt)}) {
      const Game read = read_back(text);
      RC_ASSERT(read.spec->name == GetParam());
      RC_ASSERT(read.name == game.name);
      RC_ASSERT(read.players == game.players);
      RC_ASSERT(read.inputs == game.inputs);
    }
  });
}

TEST_P(RoundTrip, ARecordingThatIsPrintedAndReadBackGivesTheSameGame) {
  check([&](const Game& game, const Session& session) {
    const Game recorded = read_back(recording_of(game, GetParam()));
    const std::string printed =
        reference::play(recorded.spec->lab, recorded.inputs).transcript().terminal_view();
    const std::string pasted = "C:\\py\\python.exe lab.py\r\n" + reference::fill_in(printed, "\n", "\r\n") +
                               "\r\n\x1b[0mProcess finished with exit code 0\r\n";
    for (const std::string& text : {printed, pasted, asciicast_of(recorded)}) {
      const Game read = read_back(text);
      RC_ASSERT(read.inputs == game.inputs);
      RC_ASSERT(!read.printed->difference);
      // Two labs may differ only in their functions, so what has to match is all that they print.
      RC_ASSERT(reference::play(read.spec->lab, read.inputs).transcript().output ==
                session.transcript().output);
    }
  });
}

TEST_P(RoundTrip, OutputWithoutTheTypedLinesGivesTheSameMoves) {
  check([&](const Game&, const Session& session) {
    const Game read = read_back(session.transcript().output);
    RC_ASSERT(reference::play(read.spec->lab, read.inputs).moves() == session.moves());
    RC_ASSERT(!read.printed->difference);
  });
}

TEST_P(RoundTrip, ARightTranscriptCutAnywhereIsNeverAccused) {
  check([&](const Game&, const Session& session) {
    const std::string whole = session.transcript().terminal_view();
    const std::size_t shortest = whole.find(session.lab().rules.chips[0], whole.find("Player 1 ") + 1);
    const std::size_t from = std::max(whole.size() / 2, std::min(shortest, whole.size()));
    const Game read =
        read_back(whole.substr(0, *rc::gen::resize(100, rc::gen::inRange(from, whole.size() + 1))));
    RC_ASSERT(!read.printed->difference);
  });
}

INSTANTIATE_TEST_SUITE_P(EveryLab, RoundTrip, testing::ValuesIn(built_in_lab_names()));

}  // namespace
}  // namespace fourcheck
