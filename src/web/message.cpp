#include "web/message.hpp"

#include "hosting/protocol.hpp"
#include "util/errors.hpp"

namespace fourcheck::web {

std::string pack(const Message& message) {
  std::string bytes;
  const auto add = [&](const std::string& text) {
    append_number(bytes, text.size());
    bytes += text;
  };
  append_number(bytes, 1 + 2 * message.files.size());
  add(json_text(message.head));
  for (const auto& [path, content] : message.files) {
    add(path);
    add(content);
  }
  return bytes;
}

Message unpack(std::string_view bytes) {
  const auto take = [&](std::size_t size) {
    if (size > bytes.size()) throw GraderError("a file of this site is damaged; reload the page");
    bytes.remove_prefix(size);
    return std::string_view(bytes.data() - size, size);
  };
  const auto take_text = [&] { return take(number_at(take(k_number_size))); };
  const std::size_t count = number_at(take(k_number_size));
  Message message{parse_json(take_text())};
  for (std::size_t taken = 1; taken < count; taken += 2) {
    const std::string path(take_text());
    message.files[path] = take_text();
  }
  return message;
}

}  // namespace fourcheck::web
