#include "cpu/team.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

namespace sd::internal::cpu {
namespace {

using Clock = std::chrono::steady_clock;

/// How long a thread may look for a change before it sleeps. Waking costs as much as a small op.
constexpr Clock::duration kLongestSpin = std::chrono::milliseconds(1);

/// Set inside a part, and once the thread's team is gone.
thread_local bool works_alone = false;

/// The op that a team is working on. There are no locks, which a thread could lose its core in, or
/// a fork could copy.
class Board {
 public:
  void lead(int parts, const std::function<void(int)>& body) {
    const Clock::time_point start = Clock::now();
    body_ = &body;
    parts_ = parts;
    unfinished_ = parts;
    unclaimed_ = parts - 1;
    for (int helper = 1; helper < parts; ++helper) unclaimed_.notify_one();
    run_part(0);
    run_unclaimed_parts();
    // A helper that is far behind has probably lost its core, and sleeping offers it this one.
    const Clock::time_point now = Clock::now();
    const Clock::time_point deadline = now + std::min(now - start, kLongestSpin);
    while (const int left = unfinished_) {
      if (Clock::now() > deadline) unfinished_.wait(left);
    }
    if (has_failed_.exchange(false)) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

  void help() {
    works_alone = true;
    while (unclaimed_ != kDismissed) {
      run_unclaimed_parts();
      const Clock::time_point deadline = Clock::now() + kLongestSpin;
      while (unclaimed_ == 0 && Clock::now() < deadline) std::this_thread::yield();
      unclaimed_.wait(0);
    }
  }

  void dismiss() {
    unclaimed_ = kDismissed;
    unclaimed_.notify_all();
  }

 private:
  static constexpr int kDismissed = -1;

  /// The other members belong to the next op until a part has been claimed.
  void run_unclaimed_parts() {
    while (true) {
      int left = unclaimed_;
      if (left <= 0) return;
      if (unclaimed_.compare_exchange_weak(left, left - 1)) run_part(parts_ - left);
    }
  }

  void run_part(int part) {
    try {
      (*body_)(part);
    } catch (...) {
      if (!has_failed_.exchange(true)) failure_ = std::current_exception();
    }
    if (--unfinished_ == 0) unfinished_.notify_one();
  }

  std::atomic<int> unclaimed_ = 0;
  std::atomic<int> unfinished_ = 0;
  const std::function<void(int)>* body_ = nullptr;
  int parts_ = 0;
  std::atomic<bool> has_failed_ = false;
  std::exception_ptr failure_;
};

/// The helpers of one calling thread. They end with it.
class Team {
 public:
  ~Team() {
    works_alone = true;
    board_->dismiss();
  }

  void run(int parts, const std::function<void(int)>& body) {
    hire(parts - 1);
    struct Alone {
      Alone() { works_alone = true; }
      ~Alone() { works_alone = false; }
    } const inside_parts;
    board_->lead(parts, body);
  }

 private:
  void hire(int wanted) {
    try {
      for (; helpers_ < wanted; ++helpers_) std::thread(&Board::help, board_).detach();
    } catch (const std::system_error&) {
      return;  // Those there are take more parts each.
    }
  }

  std::shared_ptr<Board> board_ = std::make_shared<Board>();
  int helpers_ = 0;
};

}  // namespace

void share_parts(int parts, const std::function<void(int)>& body) {
  if (works_alone) {
    for (int part = 0; part < parts; ++part) body(part);
    return;
  }
  thread_local Team team;
  team.run(parts, body);
}

}  // namespace sd::internal::cpu
