#pragma once

#include <functional>

#include "review/desk.hpp"

namespace fourcheck {

/// Serves the desk on the loopback address until SIGINT, SIGTERM or SIGHUP. Port 0 takes any that is free.
/// `announce` gets the page's address, with the secret that every request needs. Throws InputError if the
/// port is taken.
void serve_review(ReviewDesk& desk, int port, const std::function<void(const std::string&)>& announce);

}  // namespace fourcheck
