#pragma once

#include <functional>

#include "lab/files.hpp"
#include "util/json.hpp"

namespace fourcheck::web {

/// All that passes between the core and the scripts around it. worker/message.js is the other end.
struct Message {
  Json head = Json::object();
  Files files{};
};

/// A count, and then that many texts, each after its size: the head, and each file's path and bytes. Numbers
/// are 32 bits, little-endian.
std::string pack(const Message& message);
/// Throws GraderError if it is cut short.
Message unpack(std::string_view bytes);

/// Has the worker do what `head.ask` names, and waits for it. worker/main.js lists them.
using AskWorker = std::function<Message(const Message&)>;

}  // namespace fourcheck::web
