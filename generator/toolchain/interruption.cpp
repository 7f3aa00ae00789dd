#include "generator/toolchain/interruption.h"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "generator/toolchain/progress.h"

namespace infobind {
namespace {

void signal_children(int signal) {
  for (const pid_t group : leftovers().process_groups) kill(-group, signal);
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (waitpid(-1, nullptr, WNOHANG) >= 0 && std::chrono::steady_clock::now() < limit) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

void await_signal(sigset_t signals) {
  int signal = 0;
  sigwait(&signals, &signal);
  const std::scoped_lock until_the_end(leftovers().lock);
  // A compiler's own children become ours when it ends, so that they can be waited for.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // The first lets a compiler remove its temporary files.
  signal_children(SIGTERM);
  signal_children(SIGKILL);
  show_progress("");
  for (const auto& folder : leftovers().folders) {
    // Another thread may still be filling it.
    std::error_code error;
    do {
      std::filesystem::remove_all(folder, error);
    } while (error == std::errc::directory_not_empty);
  }
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  std::raise(signal);
}

}  // namespace

Leftovers& leftovers() {
  // Never destroyed, since a signal may come while the program exits.
  static auto* const all = new Leftovers;
  return *all;
}

void clean_up_on_signals() {
  // If it were inherited as ignored, no tool's status could be learnt.
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited{};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(await_signal, signals).detach();
}

}  // namespace infobind
