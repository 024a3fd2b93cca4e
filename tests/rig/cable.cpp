#include "cable.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/inotify.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <utility>

#include "terminal_speed.h"

using namespace std::chrono_literals;

namespace {

int check(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

}  // namespace

Cable::Cable() : openings_(check(inotify_init1(IN_NONBLOCK), "inotify_init1")) {}

void Cable::plugIn() {
  master_ = check(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK), "posix_openpt");
  check(grantpt(master_), "grantpt");
  check(unlockpt(master_), "unlockpt");
  const std::string path = ptsname(master_);

  // Once the far end has been closed, POLLHUP means that nobody has it open.
  const int farEnd = check(open(path.c_str(), O_RDWR | O_NOCTTY), "open");
  termios settings = {};
  check(tcgetattr(farEnd, &settings), "tcgetattr");
  cfmakeraw(&settings);
  check(tcsetattr(farEnd, TCSANOW, &settings), "tcsetattr");
  close(farEnd);

  // Polling could miss a quick close and reopen; inotify cannot.
  check(inotify_add_watch(openings_, path.c_str(), IN_OPEN), "inotify_add_watch");
  wasOpened();  // forgets that the last port went away
  printf("port %s\n", path.c_str());
}

void Cable::pullOut() {
  close(std::exchange(master_, -1));
}

unsigned Cable::baud() const {
  return terminalSpeed(master_);
}

bool Cable::wasOpened() const {
  char events[1024];
  return ::read(openings_, events, sizeof events) > 0;
}

std::string Cable::read() const {
  char bytes[64];
  const ssize_t count = ::read(master_, bytes, sizeof bytes);
  return count > 0 ? std::string(bytes, count) : std::string();
}

void Cable::write(const std::string& bytes) const {
  if (bytes.empty()) return;
  pollfd port = {master_, POLLOUT, 0};
  poll(&port, 1, 0);
  if (port.revents != POLLOUT) return;
  if (::write(master_, bytes.data(), bytes.size()) < 0 && errno != EAGAIN && errno != EIO) {
    check(-1, "write");
  }
}

void Cable::waitForNextMillisecond() {
  // After a stall, racing to catch up would time out a program that was stalled too.
  due_ = std::max(due_ + 1ms, std::chrono::steady_clock::now() - 100ms);
  std::this_thread::sleep_until(due_);
}
