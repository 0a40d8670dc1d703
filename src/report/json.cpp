// Each record lists its fields once, in `fields`, for both writing and reading.
#include "report/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using Json = nlohmann::ordered_json;

constexpr int k_deepest_nesting = 32;

/// Written as null when it is empty or 0.
template <typename Value>
struct Nullable {
  Value& value;
};
template <typename Value>
Nullable<Value> nullable(Value& value) {
  return {value};
}

template <typename Visit>
void fields(reference::Cell& cell, Visit&& field) {
  field("row", cell.row);
  field("column", cell.column);
}

template <typename Visit>
void fields(ShownStep& step, Visit&& field) {
  field("right_board", step.has_right_board);
  field("other_board", step.other_board);
  field("said", step.said);
}

template <typename Visit>
void fields(Difference& difference, Visit&& field) {
  field("move", difference.step);
}

template <typename Visit>
void fields(ShownGame& shown, Visit&& field) {
  field("steps", shown.steps);
  field("difference", shown.difference);
}

template <typename Visit>
void fields(Finding& finding, Visit&& field) {
  field("kind", finding.kind);
  field("severity", finding.severity);
  field("message", finding.message);
  field("inputs", finding.inputs);
  field("typed", nullable(finding.typed));
  field("file", nullable(finding.file));
  field("line", nullable(finding.line));
  field("mistake", finding.mistake);
  field("function", nullable(finding.function));
  field("index", finding.index);
  field("size", finding.size);
  field("board", finding.board);
  field("marks", finding.marks);
  field("expected", finding.expected);
  field("actual", finding.actual);
  field("output", finding.output);
  field("shown", finding.shown);
  field("cases", finding.cases);
  field("games", finding.games);
  field("hidden", finding.hidden);
}

template <typename Visit>
void fields(CaseResult& result, Visit&& field) {
  field("name", result.name);
  field("group", result.group);
  field("verdict", result.verdict);
  field("hidden", result.hidden);
  field("games", result.games);
  field("failed", result.failed);
  field("score", result.score);
  field("max_score", result.max_score);
  field("note", nullable(result.note));
  field("scored", result.is_scored);
}

template <typename Visit>
void fields(SeenFlaw& flaw, Visit&& field) {
  field("kind", flaw.kind);
  field("hidden", flaw.hidden);
  field("verdict", flaw.verdict);
}

template <typename Visit>
void fields(Deduction& deduction, Visit&& field) {
  field("reason", deduction.reason);
  field("points", deduction.points);
  field("flaw", deduction.flaw);
  field("hidden", deduction.hidden);
}

template <typename Visit>
void fields(GroupScore& group, Visit&& field) {
  field("name", group.name);
  field("score", group.score);
  field("max_score", group.max_score);
}

template <typename Visit>
void fields(Exhaustive& exhaustive, Visit&& field) {
  field("positions", exhaustive.positions);
  field("moves", exhaustive.moves);
  field("wrong", exhaustive.wrong);
  field("statement", exhaustive.statement);
}

struct Identity {
  Report& report;
};

template <typename Visit>
void fields(Identity& identity, Visit&& field) {
  field("id", identity.report.id);
  field("name", identity.report.name);
  field("file", nullable(identity.report.file));
  field("language", nullable(identity.report.language));
  field("sha256", nullable(identity.report.sha256));
}

template <typename Visit>
void fields(Report& report, Visit&& field) {
  int schema = k_report_schema;
  double max_score = k_max_score;
  Identity identity{report};
  field("schema", schema);
  field("lab", report.lab);
  field("lab_is_guess", report.lab_is_guess);
  field("submission", identity);
  field("verdict", report.verdict);
  field("logic", report.logic);
  field("score", report.score);
  field("max_score", max_score);
  field("games_played", report.games_played);
  field("strict", report.strict);
  field("strict_would_pass", report.strict_would_pass);
  field("error", nullable(report.error));
  field("notes", report.notes);
  field("review", report.review);
  field("groups", report.groups);
  field("deductions", report.deductions);
  field("flaws", report.flaws);
  field("cases", report.cases);
  field("findings", report.findings);
  field("exhaustive", report.exhaustive);
  field("seed", report.seed);
  field("version", report.version);
  field("toolchain", nullable(report.toolchain));
  field("protections", report.protections);
  field("speed", nullable(report.speed));
}

template <typename Value, template <typename...> class Template>
constexpr bool k_is = false;
template <template <typename...> class Template, typename... Arguments>
constexpr bool k_is<Template<Arguments...>, Template> = true;

template <typename Value>
Json write(Value& value) {
  if constexpr (std::is_same_v<Value, Severity>) {
    return value == Severity::error ? "error" : "warning";
  } else if constexpr (std::is_enum_v<Value>) {
    return std::string(name_of(value));
  } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
    return value;
  } else if constexpr (k_is<Value, Nullable>) {
    return value.value == std::decay_t<decltype(value.value)>{} ? Json() : Json(value.value);
  } else if constexpr (k_is<Value, std::optional>) {
    return value ? write(*value) : Json();
  } else if constexpr (k_is<Value, std::vector>) {
    Json list = Json::array();
    for (auto& item : value) list.push_back(write(item));
    return list;
  } else {
    Json object;
    fields(value, [&](const char* name, auto&& member) { object[name] = write(member); });
    return object;
  }
}

template <typename Value>
Value known(std::optional<Value> value, const Json& json) {
  if (!value) throw InputError("unknown name " + quote(json.get<std::string>()));
  return *value;
}

/// Absent fields keep their defaults, so that reports from earlier releases still open.
template <typename Value>
void read(const Json& json, Value& value) {
  if (json.is_null()) return;
  if constexpr (std::is_same_v<Value, Severity>) {
    value = json == "error" ? Severity::error : Severity::warning;
  } else if constexpr (std::is_same_v<Value, Verdict>) {
    value = known(verdict_named(json.get<std::string>()), json);
  } else if constexpr (std::is_same_v<Value, Flaw>) {
    value = known(flaw_named(json.get<std::string>()), json);
  } else if constexpr (std::is_same_v<Value, FindingKind>) {
    value = known(finding_kind_named(json.get<std::string>()), json);
  } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
    json.get_to(value);
  } else if constexpr (k_is<Value, Nullable>) {
    json.get_to(value.value);
  } else if constexpr (k_is<Value, std::optional>) {
    read(json, value.emplace());
  } else if constexpr (k_is<Value, std::vector>) {
    for (const Json& item : json) read(item, value.emplace_back());
  } else {
    fields(value, [&](const char* name, auto&& member) {
      if (json.contains(name)) read(json[name], member);
    });
  }
}

bool refuse_deep_nesting(int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
  if (depth > k_deepest_nesting) throw InputError("it is nested too deeply");
  return true;
}

}  // namespace

std::string report_to_json(const Report& report) {
  Report copy = report;
  return write(copy).dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::optional<ShownGame> shown_from_json(std::string_view text, const std::string& place) {
  try {
    std::optional<ShownGame> shown;
    read(Json::parse(text), shown);
    return shown;
  } catch (const Json::exception& error) {
    throw InputError(place + ": 'shown' cannot be read: " + visible_line(error.what()));
  }
}

Report report_from_json(std::string_view text, const std::string& file) {
  try {
    const Json json = Json::parse(text, refuse_deep_nesting);
    if (!json.contains("schema") || !json.contains("verdict"))
      throw InputError("it has no 'schema' and 'verdict'");
    if (json["schema"].get<int>() > k_report_schema)
      throw InputError("a later fourcheck wrote it; please upgrade");
    Report report;
    read(json, report);
    return report;
  } catch (const std::exception& error) {
    throw InputError(fmt::format("{}: cannot be read as a report: {}", visible_line(file, 500),
                                 visible_line(error.what())));
  }
}

}  // namespace fourcheck
