#pragma once

#include <array>
#include <optional>
#include <utility>

#include "sandbox/process.hpp"

// What fourcheck, the launcher and the wardens say to each other.
namespace fourcheck {

struct ExitMessage {
  Exit exit;
  std::array<char, 512> failure{};  ///< Why the program could not be started; empty if it was.
};

/// A warden's control socket, then the program's stdin, stdout and stderr.
inline constexpr std::size_t k_launch_descriptors = 4;

std::pair<Descriptor, Descriptor> socket_pair(int type);

void send_descriptors(int socket, std::array<int, k_launch_descriptors> descriptors);
/// Empty once the other end has closed.
std::optional<std::array<Descriptor, k_launch_descriptors>> receive_descriptors(int socket);

void send_launch(int socket, const Launch& launch);
Launch receive_launch(int socket);

/// A warden's first words.
void send_own_id(int socket);
/// 0 if the warden did not start.
pid_t receive_id(int socket);

void send_exit(int socket, Exit exit, std::string_view failure);
ExitMessage receive_exit(int socket) noexcept;

}  // namespace fourcheck
