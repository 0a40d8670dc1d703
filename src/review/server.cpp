#include "review/server.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <openssl/crypto.h>
#include <poll.h>

#include <future>

#include "os/digest.hpp"
#include "os/signals.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_loopback = "127.0.0.1";
constexpr int k_secret_bytes = 16;
constexpr std::size_t k_request_size_limit = 4 * k_megabyte;
/// A browser keeps six connections open, and each holds a thread.
constexpr std::size_t k_server_threads = 32;
constexpr int k_poll_ms = 200;

/// Lets in only the page that we served. The secret keeps out this machine's other users; `Host` keeps out a
/// site whose name was made to lead here; and `Origin` keeps out a site that has learnt the secret.
class Gate {
 public:
  /// The secret is in the path, since a cookie would also go to every other port.
  std::string prefix() const { return "/" + secret_ + "/"; }

  /// Empty if the request may pass.
  std::string refusal(const httplib::Request& request) const {
    const std::string host = request.get_header_value("Host");
    // Any port, as an SSH tunnel may end on another.
    if (!has(Strings{k_loopback, "localhost"}, host.substr(0, host.rfind(':'))))
      return "This page is only for 127.0.0.1.";
    if ((request.has_header("Origin") || request.method != "GET") &&
        request.get_header_value("Origin") != "http://" + host)
      return "Only the review page itself may ask for this.";
    const std::string wanted = prefix();
    if (request.path.size() < wanted.size() ||
        CRYPTO_memcmp(request.path.data(), wanted.data(), wanted.size()) != 0)
      return "Open the whole address that 'fourcheck review' printed. It is new at each start.";
    return "";
  }

 private:
  std::string secret_ = random_hex(k_secret_bytes);
};

void answer(httplib::Response& response, PageReply reply) {
  response.status = reply.status;
  // Given as a provider, it is not compressed, which on loopback would take longer than sending it.
  const std::size_t size = reply.body.size();
  response.set_content_provider(
      size, reply.type.c_str(),  // NOLINT(readability-redundant-string-cstr): older versions take no string.
      [body = std::move(reply.body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return sink.write(body.data() + offset, length);
      });
}

void configure(httplib::Server& server, const Gate& gate, ReviewDesk& desk) {
  server.new_task_queue = [] { return new httplib::ThreadPool(k_server_threads); };
  // By default it also sets SO_REUSEPORT, with which a second server would share the port unnoticed.
  server.set_socket_options([](socket_t socket) {
    const int on = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  server.set_tcp_nodelay(true);
  // One request a connection: the body of one that is refused must not be read as the next.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_payload_max_length(k_request_size_limit);
  server.set_default_headers(
      {{"Cache-Control", "no-store"},
       {"Content-Security-Policy", "frame-ancestors 'none'; base-uri 'none'; form-action 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"}});
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    const std::string refusal = gate.refusal(request);
    const std::string path = refusal.empty() ? request.path.substr(gate.prefix().size()) : "";
    if (!refusal.empty()) {
      answer(response, {403, refusal + "\n", "text/plain"});
    } else if (request.method == "GET") {
      answer(response, desk.get(path));
    } else if (request.method == "POST" && path == "change") {
      return httplib::Server::HandlerResponse::Unhandled;  // Its body has yet to be read.
    } else {
      answer(response, {405, "There is nothing to do here.\n", "text/plain"});
    }
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Post(gate.prefix() + "change", [&](const httplib::Request& request, httplib::Response& response) {
    answer(response, desk.change(request.body));
  });
}

}  // namespace

void serve_review(ReviewDesk& desk, int port, const std::function<void(const std::string&)>& announce) {
  const Gate gate;
  httplib::Server server;
  configure(server, gate, desk);
  const int bound = port == 0                               ? server.bind_to_any_port(k_loopback)
                    : server.bind_to_port(k_loopback, port) ? port
                                                            : -1;
  if (bound < 0 && port == 0) throw_system_error("cannot listen on 127.0.0.1");
  if (bound < 0)
    throw InputError(
        fmt::format("--port {}: it is in use, or is not open to you; give another, or leave it out", port));

  SignalPipe signals({SIGINT, SIGTERM, SIGHUP});
  announce(fmt::format("http://{}:{}{}", k_loopback, bound, gate.prefix()));
  std::future<bool> listening = std::async(std::launch::async, [&] { return server.listen_after_bind(); });
  bool is_stopping = false;
  while (listening.wait_for(std::chrono::milliseconds(is_stopping ? k_poll_ms : 0)) !=
         std::future_status::ready) {
    pollfd signal{signals.descriptor(), POLLIN, 0};
    if (is_stopping || ::poll(&signal, 1, k_poll_ms) <= 0) continue;
    // `stop` does nothing before the server runs, and may be called only once after.
    is_stopping = server.is_running();
    if (is_stopping) server.stop();
  }
  if (!listening.get() && !is_stopping) throw GraderError("the review server stopped listening");
}

}  // namespace fourcheck
