// Each record lists its fields once, in `fields`, for both writing and reading.
#include "report/json.hpp"

#include <fmt/format.h>

#include "util/charset.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// Written as null when it is empty or 0.
template <typename Value>
struct Nullable {
  Value& value;
};
template <typename Value>
Nullable<Value> nullable(Value& value) {
  return {value};
}

void fields(reference::Cell& cell, auto&& field) {
  field("row", cell.row);
  field("column", cell.column);
}

void fields(ShownStep& step, auto&& field) {
  field("right_board", step.has_right_board);
  field("other_board", step.other_board);
  field("said", step.said);
}

void fields(Difference& difference, auto&& field) {
  field("move", difference.step);
}

void fields(ShownGame& shown, auto&& field) {
  field("steps", shown.steps);
  field("difference", shown.difference);
}

void fields(SourceLine& line, auto&& field) {
  field("file", line.file);
  field("line", line.line);
  field("code", line.code);
  field("times", nullable(line.times));
}

void fields(Suspect& suspect, auto&& field) {
  field("file", suspect.file);
  field("line", suspect.line);
  field("reason", suspect.reason);
  field("function", nullable(suspect.function));
  field("code", suspect.code);
}

void fields(Finding& finding, auto&& field) {
  field("kind", finding.kind);
  field("severity", finding.severity);
  field("message", finding.message);
  field("inputs", finding.inputs);
  field("typed", nullable(finding.typed));
  field("arguments", nullable(finding.arguments));
  field("calls", nullable(finding.calls));
  field("file", nullable(finding.file));
  field("line", nullable(finding.line));
  field("mistake", finding.mistake);
  field("function", nullable(finding.function));
  field("suspects", finding.suspects);
  field("source", finding.source);
  field("ran", finding.ran);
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

void fields(CaseResult& result, auto&& field) {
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

void fields(SeenFlaw& flaw, auto&& field) {
  field("kind", flaw.kind);
  field("hidden", flaw.hidden);
  field("verdict", flaw.verdict);
}

void fields(Deduction& deduction, auto&& field) {
  field("reason", deduction.reason);
  field("points", deduction.points);
  field("flaw", deduction.flaw);
  field("hidden", deduction.hidden);
}

void fields(GroupScore& group, auto&& field) {
  field("name", group.name);
  field("score", group.score);
  field("max_score", group.max_score);
}

void fields(Exhaustive& exhaustive, auto&& field) {
  field("positions", exhaustive.positions);
  field("moves", exhaustive.moves);
  field("wrong", exhaustive.wrong);
  field("statement", exhaustive.statement);
}

void fields(Repair& repair, auto&& field) {
  field("diff", repair.diff);
  field("score", repair.score);
  field("verdict", repair.verdict);
  field("hidden", repair.hidden);
  field("for_students", repair.for_students);
  field("failed_cases", repair.failed_cases);
}

struct Identity {
  Report& report;
};

void fields(Identity& identity, auto&& field) {
  field("id", identity.report.id);
  field("name", identity.report.name);
  field("file", nullable(identity.report.file));
  field("language", nullable(identity.report.language));
  field("sha256", nullable(identity.report.sha256));
}

void fields(Report& report, auto&& field) {
  int schema = k_report_schema;
  double max_score = k_max_score;
  Identity identity{report};
  field("schema", schema);
  field("lab", report.lab);
  field("lab_is_guess", report.lab_is_guess);
  field("console", report.is_console);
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
  field("repair", report.repair);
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
    return or_null(value.value);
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
  if (depth > k_json_depth_limit) throw InputError("it is nested too deeply");
  return true;
}

}  // namespace

std::string report_to_json(const Report& report) {
  Report copy = report;
  if (copy.repair && !is_valid_utf8(copy.repair->diff)) copy.repair->diff = decode(copy.repair->diff).text;
  // A diff alone is not `visible`, and JSON by itself escapes only ASCII's control characters.
  const bool keeps_to_ascii = copy.repair.has_value();
  return write(copy).dump(2, ' ', keeps_to_ascii, Json::error_handler_t::replace) + "\n";
}

Finding evidence_from_json(std::string_view text, const std::string& place) {
  const Json json = parse_json(text);
  Finding finding;
  fields(finding, [&](const char* name, auto&& member) {
    try {
      if (json.contains(name) && has(Strings{"shown", "file", "line", "suspects", "ran"}, name))
        read(json[name], member);
    } catch (const Json::exception& error) {
      throw InputError(fmt::format("{}: '{}' cannot be read: {}", place, name, visible_line(error.what())));
    }
  });
  return finding;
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
    for (Finding& finding : report.findings) finding.is_console = report.is_console;
    return report;
  } catch (const std::exception& error) {
    throw InputError(fmt::format("{}: cannot be read as a report: {}", visible_line(file, 500),
                                 visible_line(error.what())));
  }
}

}  // namespace fourcheck
