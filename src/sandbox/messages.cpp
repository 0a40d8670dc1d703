#include "sandbox/messages.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <cstring>

#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// Followed by the launch's texts, each ended by a NUL.
struct LaunchHeader {
  Sandbox sandbox;
  Limits limits;
  std::size_t arguments = 0;
  std::size_t variables = 0;
};

constexpr std::size_t k_descriptor_bytes = sizeof(int) * k_launch_descriptors;

struct DescriptorEnvelope {
  DescriptorEnvelope() {
    header.msg_iov = &data;
    header.msg_iovlen = 1;
    header.msg_control = control.data();
    header.msg_controllen = control.size();
  }

  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(k_descriptor_bytes)> control{};
  msghdr header{};
};

}  // namespace

std::pair<Descriptor, Descriptor> socket_pair(int type) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw_system_error("cannot make a socket pair");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

void send_descriptors(int socket, std::array<int, k_launch_descriptors> descriptors) {
  DescriptorEnvelope envelope;
  cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  rights->cmsg_len = CMSG_LEN(k_descriptor_bytes);
  std::memcpy(CMSG_DATA(rights), descriptors.data(), k_descriptor_bytes);
  if (TEMP_FAILURE_RETRY(::sendmsg(socket, &envelope.header, MSG_NOSIGNAL)) < 0) {
    throw_system_error("cannot reach the process launcher");
  }
}

std::optional<std::array<Descriptor, k_launch_descriptors>> receive_descriptors(int socket) {
  DescriptorEnvelope envelope;
  if (TEMP_FAILURE_RETRY(::recvmsg(socket, &envelope.header, MSG_CMSG_CLOEXEC)) <= 0) return std::nullopt;
  const cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
  if (rights == nullptr || rights->cmsg_len != CMSG_LEN(k_descriptor_bytes)) return std::nullopt;
  std::array<int, k_launch_descriptors> numbers{};
  std::memcpy(numbers.data(), CMSG_DATA(rights), k_descriptor_bytes);
  return std::array{Descriptor(numbers[0]), Descriptor(numbers[1]), Descriptor(numbers[2]),
                    Descriptor(numbers[3])};
}

void send_launch(int socket, const Launch& launch) {
  const LaunchHeader header{launch.sandbox, launch.limits, launch.command.size(), launch.environment.size()};
  std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
  const auto add = [&](const std::string& text) { bytes.append(text, 0, text.find('\0')).push_back('\0'); };
  add(launch.folder);
  add(launch.scratch);
  for (const std::string& argument : launch.command) add(argument);
  for (const std::string& variable : launch.environment) add(variable);
  for (const fs::path& path : launch.readable) add(path);
  if (::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL) < 0)
    throw_system_error("cannot send a command");
}

Launch receive_launch(int socket) {
  const ssize_t size = ::recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC);
  std::string bytes(std::max<ssize_t>(size, sizeof(LaunchHeader) + 1), '\0');
  if (::recv(socket, bytes.data(), bytes.size(), 0) != static_cast<ssize_t>(bytes.size())) {
    throw_system_error("cannot receive a command");
  }
  LaunchHeader header;
  std::memcpy(&header, bytes.data(), sizeof header);
  const auto texts = split(std::string_view(bytes).substr(sizeof header), '\0');
  const auto command = texts.begin() + 2;
  const auto environment = command + static_cast<long>(header.arguments);
  const auto readable = environment + static_cast<long>(header.variables);
  return {Strings(command, environment),
          Strings(environment, readable),
          texts[0],
          texts[1],
          std::vector<fs::path>(readable, texts.end() - 1),
          header.sandbox,
          header.limits};
}

void send_own_id(int socket) {
  const pid_t id = ::getpid();
  ::send(socket, &id, sizeof id, MSG_NOSIGNAL);
}

pid_t receive_id(int socket) {
  pid_t id = 0;
  TEMP_FAILURE_RETRY(::recv(socket, &id, sizeof id, 0));
  return id;
}

void send_exit(int socket, Exit exit, std::string_view failure) {
  ExitMessage message{exit};
  failure.copy(message.failure.data(), message.failure.size() - 1);
  ::send(socket, &message, sizeof message, MSG_NOSIGNAL);
}

ExitMessage receive_exit(int socket) noexcept {
  ExitMessage message;
  if (TEMP_FAILURE_RETRY(::recv(socket, &message, sizeof message, 0)) != sizeof message) {
    message = {};
    std::string_view(
        "a program's warden could not start or was killed; the machine may be out of processes or memory")
        .copy(message.failure.data(), message.failure.size() - 1);
  }
  return message;
}

}  // namespace fourcheck
