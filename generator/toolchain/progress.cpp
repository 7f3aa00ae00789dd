#include "generator/toolchain/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

namespace infobind {

void show_progress(std::string_view activity) {
  const char* terminal = std::getenv("TERM");
  if (isatty(STDERR_FILENO) == 0 || (terminal != nullptr && std::string_view(terminal) == "dumb")) {
    return;
  }
  // Wrapping is off meanwhile, since a line that wrapped could not be erased.
  fmt::print(stderr, "\r\x1b[K\x1b[?7l{}\x1b[?7h", activity);
}

}  // namespace infobind
