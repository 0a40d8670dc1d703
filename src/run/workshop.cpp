#include "run/workshop.hpp"

#include "hosting/screen_clearing.hpp"
#include "run/host.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr double k_seconds_to_compile = 60;
constexpr std::size_t k_deepest_node = 400;

constexpr auto k_syntax_names = std::to_array<std::string_view>(
    {"other",      "function", "block",     "branch",    "loop",       "declaration", "expression",
     "returns",    "breaks",   "continues", "statement", "assignment", "update",      "comparison",
     "arithmetic", "logical",  "negation",  "choice",    "call",       "subscript",   "member",
     "group",      "list",     "name",      "number",    "truth",      "text"});
constexpr auto k_slot_names = std::to_array<std::string_view>(
    {"none", "name", "parameter", "test", "body", "otherwise", "start", "step", "target", "value"});

/// The first value for a name that is not known.
template <typename Enum>
Enum named(std::span<const std::string_view> names, std::string_view name) {
  return static_cast<Enum>((std::ranges::find(names, name) - names.begin()) % names.size());
}

std::string encode_files(char verb, const Source& source) {
  std::string bytes(1, verb);
  const auto add = [&](const std::string& path) { bytes += path + '\0' + source.files.at(path) + '\0'; };
  add(source.main_file);
  for (const auto& [path, text] : source.files) {
    if (path != source.main_file) add(path);
  }
  return bytes;
}

class HostedWorkshop : public Workshop {
 public:
  HostedWorkshop(Program program, const Spelling& spelling, const BuildOptions& options)
      : program_(std::move(program)),
        spelling_(spelling),
        compiling_{.limits = {k_seconds_to_compile, k_seconds_to_compile, options.memory_mb * k_megabyte,
                              k_reply_output_limit - 1},
                   .deadline = options.deadline} {}

  std::optional<Fault> load(const Source& draft) override {
    loading_ = encode_files('L', draft);
    return ask(loading_).fault;
  }

  SyntaxTrees parse(const Source& draft) override {
    return read_syntax_trees(ask(encode_files('S', draft)).output, draft);
  }

  const Spelling& spelling() const override { return spelling_; }

  void run(std::span<const Job> jobs, const Take& take) override {
    if (!host_) ask(loading_);
    // One at a time: most drafts fail their first game, and any game may be the one that runs away.
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      std::optional<Outcome> reply =
          send({"G" + jobs[i].input, jobs[i].limits, jobs[i].deadline, jobs[i].arguments});
      Outcome outcome = std::move(reply).value_or(Outcome{.exit = {Breach::cpu}});
      clamp_reads(outcome, jobs[i].input);
      drop_screen_clearing(outcome);
      if (!take(i, std::move(outcome)) || !host_) return;
    }
  }

 private:
  Outcome ask(std::string request) {
    if (!host_) host_ = std::make_unique<Host>(program_, Task::draft, Speed::shared, compiling_);
    if (!host_->is_willing()) throw GraderError(program_.toolchain + " could not be started to try edits");
    compiling_.input = std::move(request);
    return send(compiling_).value_or(Outcome{.fault = Fault{.message = "the compiler was stopped"}});
  }

  std::optional<Outcome> send(const Job& job) {
    std::vector<Outcome> replies;
    if (host_) host_->run({&job, 1}, replies);
    job.deadline.throw_if_passed();
    if (!replies.empty()) return std::move(replies[0]);
    host_.reset();
    return std::nullopt;
  }

  Program program_;
  const Spelling& spelling_;
  Job compiling_;
  std::string loading_;
  std::unique_ptr<Host> host_;
};

class HostedParser : public Parser {
 public:
  HostedParser(Program program, const BuildOptions& options)
      : host_(std::move(program), options.memory_mb * k_megabyte) {}

  bool works() override { return host_.start(); }

  SyntaxTrees parse(const Source& source) override {
    return read_syntax_trees(host_.ask(encode_files('U', source), seconds_to_parse(source)).value_or(""),
                             source);
  }

 private:
  ParserHost host_;
};

}  // namespace

std::unique_ptr<Parser> hosted_parser(Program program, const BuildOptions& options) {
  return std::make_unique<HostedParser>(std::move(program), options);
}

std::unique_ptr<Workshop> hosted_workshop(Program program, const Spelling& spelling,
                                          const BuildOptions& options) {
  return std::make_unique<HostedWorkshop>(std::move(program), spelling, options);
}

SyntaxTrees read_syntax_trees(std::string_view text, const Source& source) {
  SyntaxTrees trees;
  std::vector<SyntaxNode*> open;
  for (const std::string_view line : split_lines(text)) {
    if (constexpr std::string_view heading = "file "; line.starts_with(heading)) {
      open.clear();
      if (const auto file = source.files.find(std::string(line.substr(heading.size())));
          file != source.files.end())
        open = {&(trees[file->first] = {.end = file->second.size()})};
      continue;
    }
    std::vector<std::string_view> fields = split(line, ' ');
    fields.resize(5);
    const auto number = [&](int field) {
      return static_cast<std::size_t>(to_integer(fields[field]).value_or(0));
    };
    const std::size_t depth = number(0);
    if (depth == 0 || depth > std::min(open.size(), k_deepest_node)) continue;
    open.resize(depth);
    SyntaxNode& parent = *open.back();
    const SyntaxNode node{named<Syntax>(k_syntax_names, fields[1]), named<Slot>(k_slot_names, fields[2]),
                          number(3), number(4)};
    const std::size_t earliest = parent.children.empty() ? parent.begin : parent.children.back().end;
    if (earliest <= node.begin && node.begin < node.end && node.end <= parent.end)
      open.push_back(&parent.children.emplace_back(node));
  }
  return trees;
}

}  // namespace fourcheck
