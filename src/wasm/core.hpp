#pragma once

#include "web/message.hpp"

namespace fourcheck::web {

/// The `AskWorker` of a core that runs in a worker.
Message ask_worker(const Message& request);

}  // namespace fourcheck::web
