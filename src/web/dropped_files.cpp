#include "web/dropped_files.hpp"

#include <fmt/format.h>

#include <utility>

#include "intake/file_kind.hpp"
#include "intake/listing.hpp"
#include "intake/read_tree.hpp"
#include "intake/source.hpp"

namespace fourcheck::web {
namespace {

/// A folder's key is its path and a slash, and a file's is its place in the listing.
class DroppedTree : public Tree {
 public:
  DroppedTree(const Json& listing, const AskWorker& ask) : ask_(ask) {
    for (std::size_t place = 0; place < listing.size(); ++place) {
      const std::string path = listing[place].at("path");
      const Strings names = split_words(path, "/");
      std::string folder;
      for (const std::string& name : names) {
        std::map<std::string, Node>& nodes = folders_[folder];
        folder += name + "/";
        // A size may be past what 32 bits hold, and any such file is past every limit.
        const auto size = static_cast<std::size_t>(
            std::min<long long>(listing[place].at("size").get<long long>(), INT32_MAX));
        nodes.emplace(name, &name == &names.back() ? Node{name, Node::Kind::file, std::to_string(place), size}
                                                   : Node{name, Node::Kind::folder, folder});
      }
    }
  }

  Node root() const override { return {"Your files", Node::Kind::folder}; }
  std::vector<Node> list(const Node& folder, std::size_t /*limit*/) const override {
    std::vector<Node> nodes;
    if (const auto found = folders_.find(folder.key); found != folders_.end()) {
      for (const auto& [name, node] : found->second) nodes.push_back(node);
    }
    return nodes;
  }
  std::string read(const Node& file, std::size_t /*limit*/) const override {
    Message answer = ask_({{{"ask", "read"}, {"place", to_integer(file.key).value()}}});
    if (!answer.files.contains("bytes")) throw InputError("the browser could not read it");
    return std::move(answer.files["bytes"]);
  }
  std::optional<Node> follow(const Node& /*link*/, const Node& /*folder*/) const override {
    return std::nullopt;
  }

 private:
  const AskWorker& ask_;
  std::map<std::string, std::map<std::string, Node>> folders_;
};

std::unique_ptr<Tree> refuse_archive(std::string_view /*bytes*/) {
  throw NotAnArchive("this page opens no archives; unpack it, and choose its folder");
}

Json texts_to_edit(const Submission& submission, const Spec& spec) {
  const std::optional<Source> source = choose_source(submission, spec).source;
  Files files = source ? source->own_files() : Files{};
  // An edit may bring another of them into the program.
  if (!source || submission.named_file.empty())
    files.insert(submission.files.begin(), submission.files.end());
  Json texts = Json::array();
  for (const auto& [path, bytes] : files) {
    if (source && source->provided.contains(path)) continue;
    const LanguageInfo* language = language_of_file(path);
    if (language == nullptr || language->id != "python" || kind_other_than_source(bytes)) continue;
    texts.insert(source && path == source->entry ? texts.begin() : texts.end(),
                 Json{{"path", path}, {"text", source_text(bytes)}});
  }
  return texts;
}

}  // namespace

Submission read_dropped_files(const Json& listing, const AskWorker& ask) {
  const DroppedTree tree(listing, ask);
  const std::vector<Node> top = tree.list(tree.root(), k_submission_entry_limit);
  const Node whole = top.size() == 1 ? top[0] : tree.root();
  Submission submission = read_parts(tree, {whole}, refuse_archive);
  name_after(whole, submission);
  return submission;
}

Message work_from(const Submission& submission, const Spec& spec) {
  return {{{"name", submission.name},
           {"named_file", submission.named_file},
           {"passed_over", submission.passed_over},
           {"doubts", submission.doubts},
           {"refusal", submission.refusal},
           {"texts", texts_to_edit(submission, spec)}},
          submission.files};
}

Submission submission_from(const Message& work, const Spec& spec) {
  const Json& head = work.head;
  Submission submission{.id = head.value("name", std::string(stem_of(usual_file_name(spec)))),
                        .files = work.files,
                        .named_file = head.value("named_file", ""),
                        .passed_over = head.value("passed_over", Strings{}),
                        .doubts = head.value("doubts", Strings{}),
                        .refusal = head.value("refusal", "")};
  submission.name = submission.id;
  const Json edits = head.value("edits", Json::object());
  for (const auto& [path, text] : edits.items()) {
    const std::string bytes = text;
    if (bytes.size() > k_submission_file_limit)
      throw InputError(
          fmt::format("{} is over the limit of {} MB.", path, k_submission_file_limit / k_megabyte));
    // Pasted code has no name to tell its language by.
    const LanguageInfo* language = work.files.empty() ? language_by_content(bytes) : nullptr;
    const bool is_another = language != nullptr && language->id != "python";
    const std::string name =
        is_another ? fs::path(path).replace_extension(language->extensions[0]).string() : path;
    // The one file may have been a notebook, or a text file around the program.
    if (!submission.named_file.empty()) submission.files.erase(std::exchange(submission.named_file, name));
    submission.files[name] = bytes;
  }
  return submission;
}

std::string usual_file_name(const Spec& spec) {
  const Strings& names = spec.language("python")->files;
  return names.empty() ? "program.py" : names[0];
}

}  // namespace fourcheck::web
