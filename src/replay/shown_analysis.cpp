#include "replay/shown_analysis.hpp"

namespace fourcheck {
namespace {

Prospect prospect_of(Outlook outlook, int player) {
  if (outlook == Outlook::unknown) return Prospect::unproven;
  if (outlook == Outlook::draw) return Prospect::draw;
  return win_for(outlook == Outlook::win ? player : 3 - player);
}

}  // namespace

void show_analysis(const Analysis& analysis, const Timeline& game, ViewerOptions& options) {
  for (const JudgedMove& judged : analysis.moves) {
    const char* badge = judged.quality == Quality::sound ? "" : judged.after == Outlook::loss ? "??" : "?";
    options.notes[judged.move] = {badge, describe(judged, game)};
  }
  for (int step = 0; step < std::ssize(analysis.positions); ++step) {
    const JudgedPosition& position = analysis.positions[step];
    const int player = Timeline::player_of(step + 1);
    StepProspects& shown =
        options.prospects.emplace_back(StepProspects{prospect_of(position.outlook, player)});
    for (const std::optional<Outlook> column : position.columns)
      shown.columns.push_back(column ? std::optional(prospect_of(*column, player)) : std::nullopt);
  }
}

}  // namespace fourcheck
