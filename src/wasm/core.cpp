// What the WebAssembly module exports and imports. web/worker/core.js is the other side.
#include "wasm/core.hpp"

#include "util/embedded.hpp"
#include "web/checker.hpp"

/// Reads the packed message, and leaves its answer in the inbox.
extern "C" void fourcheck_ask(const char* request);

namespace fourcheck {
namespace {

std::string& inbox() {
  static std::string bytes;
  return bytes;
}

std::vector<EmbeddedFile>& resources() {
  static std::vector<EmbeddedFile> files;
  return files;
}

/// The first message is the site's lab.
web::Message answer(web::Message request) {
  static web::Message lab;
  static std::optional<web::Checker> checker;
  if (checker) return checker->answer(request);
  lab = std::move(request);
  for (const auto& [path, bytes] : lab.files) resources().push_back({path, bytes});
  checker.emplace(lab, web::ask_worker);
  return {};
}

}  // namespace

std::span<const EmbeddedFile> all_embedded_files() {
  return resources();
}

web::Message web::ask_worker(const Message& request) {
  fourcheck_ask(pack(request).data());
  return unpack(inbox());
}

/// Where to put a packed message of this size.
extern "C" char* fourcheck_inbox(std::size_t size) {
  inbox().resize(size);
  return inbox().data();
}

/// The packed answer to the message in the inbox.
extern "C" const char* fourcheck_answer() {
  static std::string outbox;
  try {
    outbox = web::pack(answer(web::unpack(inbox())));
  } catch (const std::exception& error) {
    outbox = web::pack({{{"problem", error.what()}}});
  }
  return outbox.data();
}

}  // namespace fourcheck
