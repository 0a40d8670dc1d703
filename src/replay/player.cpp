#include "replay/player.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <cstdlib>

#include "os/signals.hpp"
#include "os/terminal.hpp"
#include "replay/screen.hpp"

namespace fourcheck {
namespace {

constexpr int k_wait_for_rest_of_key_ms = 100;
constexpr int k_moves_a_page = 10;

/// Single keys without echo, on a screen of its own.
class FullScreen {
 public:
  FullScreen(int keyboard, const termios& usual) : keyboard_(keyboard), usual_(usual) { enter(); }
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen() { leave(); }

  void enter() {
    termios raw = usual_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    ::tcsetattr(keyboard_, TCSANOW, &raw);
    send("\x1b[?1049h\x1b[?25l");
  }
  void leave() {
    send("\x1b[0m\x1b[?25h\x1b[?1049l");
    ::tcsetattr(keyboard_, TCSANOW, &usual_);
  }
  static void show(const Strings& lines) {
    // Clearing first: at the right edge, clearing after a line would take its last character too.
    send("\x1b[H\x1b[J" + join(lines, "\r\n"));
  }

 private:
  /// A terminal that has gone away also ends the keyboard's input, which is where that is noticed.
  static void send(std::string_view text) {
    [[maybe_unused]] const bool sent = write_all(STDOUT_FILENO, text);
  }

  int keyboard_;
  termios usual_;
};

/// One key: a character, or an escape sequence less its "\x1b[" or "\x1bO" and behind a '^'. Empty at the end
/// of input.
std::string read_key(int keyboard) {
  const auto next = [&](int timeout_ms) {
    pollfd waiting{keyboard, POLLIN, 0};
    char byte = 0;
    return ::poll(&waiting, 1, timeout_ms) > 0 && ::read(keyboard, &byte, 1) == 1 ? std::string(1, byte) : "";
  };
  std::string key = next(0);
  if (key != "\x1b" || next(k_wait_for_rest_of_key_ms).empty()) return key;
  key = "^";
  for (std::string more = next(k_wait_for_rest_of_key_ms); !more.empty();
       more = next(k_wait_for_rest_of_key_ms)) {
    key += more;
    if (more[0] >= '@') break;
  }
  return key;
}

class Player {
 public:
  Player(const Timeline& game, const ViewerOptions& options, bool autoplay) : game_(game), options_(options) {
    state_.palette = palette_for(stdout);
    if (options.printed && options.printed->difference) difference_ = options.printed->difference->step;
    if (!autoplay) go_to(options.start.value_or(difference_.value_or(0)));
    state_.playing = autoplay && game.last_step() > 0;
  }

  Strings draw() {
    winsize size{};
    if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
      state_.width = size.ws_col;
      state_.height = size.ws_row;
    }
    return draw_screen(game_, options_, state_);
  }

  int milliseconds_to_next_move() const { return !state_.playing ? -1 : game_.last_step() > 100 ? 150 : 500; }

  void advance() {
    go_to(state_.step + 1);
    state_.playing = state_.step < game_.last_step();
  }

  /// Returns false to quit.
  bool press(const std::string& key) {
    const auto is = [&](const Strings& keys) { return has(keys, key); };
    if (is({"^C", "l", "n", "\n"})) go_to(state_.step + 1);
    if (is({"^D", "h", "p", "\x7f"})) go_to(state_.step - 1);
    if (is({"^6~"})) go_to(state_.step + k_moves_a_page);
    if (is({"^5~"})) go_to(state_.step - k_moves_a_page);
    if (is({"^H", "^1~", "^7~", "g"})) go_to(0);
    if (is({"^F", "^4~", "^8~", "G"})) go_to(game_.last_step());
    if (is({"d"}) && difference_) go_to(*difference_);
    if (is({"m"})) go_to(next_mistake(options_, state_.step).value_or(state_.step));
    if (is({"^A", "k"})) scroll(1);
    if (is({"^B", "j"})) scroll(-1);
    if (is({"z"})) state_.zoomed = !state_.zoomed;
    if (is({" ", "a"})) {
      const bool was_playing = state_.playing;
      go_to(state_.step == game_.last_step() ? 0 : state_.step);
      state_.playing = !was_playing;
    }
    return !is({"", "q", "Q", "\x1b", "\x04"});
  }

 private:
  void go_to(int step) {
    state_.step = std::clamp(step, 0, game_.last_step());
    state_.playing = false;
    state_.scroll = 0;
  }

  /// Near an edge several offsets give the same view, so this goes on to the first that does not.
  void scroll(int direction) {
    const Strings before = draw_screen(game_, options_, state_);
    ScreenState moved = state_;
    for (int rows = 0; rows < game_.size.rows; ++rows) {
      moved.scroll += direction;
      if (draw_screen(game_, options_, moved) == before) continue;
      state_ = moved;
      return;
    }
  }

  const Timeline& game_;
  const ViewerOptions& options_;
  std::optional<int> difference_;
  ScreenState state_;
};

}  // namespace

bool run_player(const Timeline& game, const ViewerOptions& options, bool autoplay) {
  const char* kind = std::getenv("TERM");
  if (!is_terminal(stdout) || (kind != nullptr && std::string_view(kind) == "dumb")) return false;
  // The game itself may have come through stdin.
  const Descriptor keyboard(is_terminal(stdin) ? ::dup(STDIN_FILENO)
                                               : ::open("/dev/tty", O_RDONLY | O_CLOEXEC));
  termios usual{};
  if (!keyboard || ::tcgetattr(keyboard.get(), &usual) != 0) return false;

  std::fflush(stdout);
  Player player(game, options, autoplay);
  SignalPipe signals({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH});
  FullScreen screen(keyboard.get(), usual);
  while (true) {
    FullScreen::show(player.draw());
    std::array<pollfd, 2> waiting{{{keyboard.get(), POLLIN, 0}, {signals.descriptor(), POLLIN, 0}}};
    const int ready = ::poll(waiting.data(), waiting.size(), player.milliseconds_to_next_move());
    if (const int signal = signals.take()) {
      if (signal == SIGWINCH) continue;
      screen.leave();
      signals.deliver(signal);
      screen.enter();
    } else if (ready == 0) {
      player.advance();
    } else if (waiting[0].revents != 0 && !player.press(read_key(keyboard.get()))) {
      return true;
    }
  }
}

}  // namespace fourcheck
