// Text to YamlNode and back. The tree is built from the parser's events, so that each limit is
// enforced as it is reached and not after the whole file has been expanded.
#include <fmt/format.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <set>
#include <sstream>

#include "lab/yaml.hpp"
#include "reference/dialogue.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using Kind = YamlNode::Kind;

class TreeBuilder : public YAML::EventHandler {
 public:
  explicit TreeBuilder(const std::string& file) : file_(std::make_shared<const std::string>(file)) {
    root.file = file_;
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // yaml-cpp yields empty documents for ever on some stray punctuation.
    if (++documents_ > 100) make(Kind::null, mark).fail("this is not valid YAML: stray punctuation");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(make(Kind::null, mark), anchor); }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = make(Kind::scalar, mark);
    node.value = value;
    node.is_quoted = tag == "!";
    add(std::move(node), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const YamlNode here = make(Kind::null, mark);
    if (++aliases_ > k_yaml_alias_limit) {
      here.fail(fmt::format("the file is over the limit of {} aliases", k_yaml_alias_limit));
    }
    const auto target = anchors_.find(anchor);
    if (target == anchors_.end()) here.fail("an alias cannot stand inside the value that it names");
    count_copy(target->second, here, open_.size());
    add(target->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(make(Kind::list, mark), anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(make(Kind::map, mark), anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  YamlNode make(Kind kind, const YAML::Mark& mark) const {
    return {.kind = kind, .file = file_, .line = std::max(mark.line, 0) + 1};
  }

  YamlNode root;

 private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor;
    std::optional<YamlNode> pending_key{};
    std::set<std::string> keys{};
    std::vector<YamlNode> inherited{};  ///< From `<<: *alias`.
  };

  static void check_depth(std::size_t depth, const YamlNode& here) {
    if (depth > k_yaml_depth_limit) {
      here.fail(fmt::format("nesting is over the limit of {} levels", k_yaml_depth_limit));
    }
  }

  void count(const YamlNode& node, const YamlNode& here) {
    text_bytes_ += node.key.size() + node.value.size();
    if (++values_ > k_yaml_value_limit || text_bytes_ > k_yaml_text_limit) {
      here.fail(fmt::format("with its aliases expanded, the file is over the limit of {} or {} MB",
                            count_of(k_yaml_value_limit, "value"), k_yaml_text_limit / k_megabyte));
    }
  }

  void count_copy(const YamlNode& node, const YamlNode& here, std::size_t depth) {
    check_depth(depth, here);
    count(node, here);
    for (const YamlNode& child : node.children) count_copy(child, here, depth + 1);
  }

  void open(YamlNode node, YAML::anchor_t anchor) {
    check_depth(open_.size() + 1, node);
    open_.push_back({std::move(node), anchor});
  }

  void close() {
    OpenNode done = std::move(open_.back());
    open_.pop_back();
    for (YamlNode& member : done.inherited) {
      if (done.keys.insert(canonical_key(member.key)).second) done.node.children.push_back(std::move(member));
    }
    add(std::move(done.node), done.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    count(node, node);
    if (anchor != YAML::NullAnchor) {
      count_copy(node, node, open_.size());
      anchors_[anchor] = node;
    }
    if (open_.empty()) return set_root(std::move(node));
    OpenNode& parent = open_.back();
    if (parent.node.is_list()) {
      parent.node.children.push_back(std::move(node));
    } else if (!parent.pending_key) {
      if (node.kind != Kind::scalar) node.fail("a key must be plain text");
      parent.pending_key = std::move(node);
    } else {
      add_member(parent, std::move(node));
    }
  }

  static void add_member(OpenNode& parent, YamlNode node) {
    node.key = parent.pending_key->value;
    node.line = parent.pending_key->line;
    parent.pending_key.reset();
    if (node.key == "<<") {
      const std::vector<YamlNode>& members = node.members();
      parent.inherited.insert(parent.inherited.end(), members.begin(), members.end());
      return;
    }
    if (!parent.keys.insert(canonical_key(node.key)).second) node.fail(quote(node.key) + " is given twice");
    parent.node.children.push_back(std::move(node));
  }

  void set_root(YamlNode node) {
    if (node.is_null()) return;
    if (!root.is_null()) node.fail("a second YAML document starts here; a file may hold only one");
    root = std::move(node);
  }

  std::shared_ptr<const std::string> file_;
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, YamlNode> anchors_;
  std::size_t values_ = 0;
  std::size_t text_bytes_ = 0;
  int aliases_ = 0;
  int documents_ = 0;
};

/// Catches what yaml-cpp would be slow on, or would misread without a word.
void screen(std::string_view text, YamlNode here) {
  constexpr int far_too_deep = 1000;  // Brackets in quotes count too, so this is loose.
  int brackets = 0;
  for (const char c : text) {
    if (c == '\n') ++here.line;
    if (c == '\0' || c == '\x04') here.fail("this is not a text file");
    if (c == '[' || c == '{') ++brackets;
    if (c == ']' || c == '}') brackets = std::max(0, brackets - 1);
    if (brackets > far_too_deep) {
      here.fail(fmt::format("nesting is over the limit of {} levels", k_yaml_depth_limit));
    }
  }
}

void emit(YAML::Emitter& out, const YamlNode& node) {
  if (node.is_null()) {
    out << YAML::Null;
  } else if (node.kind == Kind::scalar) {
    const bool would_change_kind =
        node.is_quoted && (node.value == "true" || node.value == "false" ||
                           node.value.find_first_not_of("-.0123456789") == std::string::npos);
    if (trim(node.value) != node.value || contains(node.value, "\n") || would_change_kind)
      out << YAML::DoubleQuoted;
    out << node.value;
  } else if (node.is_list()) {
    if (node.children.empty() || node.children[0].kind == Kind::scalar) out << YAML::Flow;
    out << YAML::BeginSeq;
    for (const YamlNode& item : node.children) emit(out, item);
    out << YAML::EndSeq;
  } else {
    out << YAML::BeginMap;
    for (const YamlNode& member : node.children) emit(out << YAML::Key << member.key << YAML::Value, member);
    out << YAML::EndMap;
  }
}

}  // namespace

YamlNode parse_yaml(std::string_view written, const std::string& file) {
  using reference::fill_in;
  TreeBuilder builder(file);
  const std::string text = fill_in(fill_in(std::string(written), "\r\n", "\n"), "\r", "\n");
  screen(text, builder.root);
  std::istringstream stream(text);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    const char* advice =
        contains(text, "\n\t") ? " (indent with spaces, not tabs)"
        : contains(text, "\u00a0")
            ? " (the file has non-breaking spaces, as text pasted from a page does; retype them)"
        : contains(text, "```") ? " (remove the ``` lines)"
                                : "";
    builder.make(Kind::null, error.mark).fail("this is not valid YAML: " + visible_line(error.msg) + advice);
  }
  return std::move(builder.root);
}

std::string to_yaml(const YamlNode& node) {
  YAML::Emitter out;
  emit(out, node);
  return std::string(out.c_str()) + "\n";
}

std::string yaml_string(std::string_view text) {
  YAML::Emitter out;
  out << YAML::DoubleQuoted << std::string(text);
  return out.c_str();
}

}  // namespace fourcheck
