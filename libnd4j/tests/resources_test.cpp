// The threads and the memory that the CPU library takes.
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <set>
#include <thread>

#include "array/NDArrayFactory.h"
#include "ops/declarable/OpRegistrator.h"
#include "support.h"

namespace sd::test {
namespace {

constexpr Nd4jLong kSide = 512;

void expect_large_ops_to_be_right() {
  const NDArray x = NDArrayFactory::valueOf({kSide, kSide}, 1);
  EXPECT_EQ((x.mmul(x) + x).sum().getDouble(0), kSide * kSide * (kSide + 1));
}

std::set<int> thread_ids() {
  std::set<int> ids;
  for (const auto& task : std::filesystem::directory_iterator("/proc/self/task"))
    ids.insert(std::stoi(task.path().filename()));
  return ids;
}

/// Runs large ops on a new thread, and then `body` with the threads that came to help it.
void with_helpers(int count, const auto& body) {
  setOmpNumThreads(count + 1);
  std::thread([&] {
    const std::set<int> before = thread_ids();
    expect_large_ops_to_be_right();
    std::set<int> helpers = thread_ids();
    for (const int id : before) helpers.erase(id);
    ASSERT_EQ(helpers.size(), count);
    body(helpers);
  }).join();
}

std::atomic<bool> is_held;

TEST(Threads, DoNotWaitForAHelperThatHasNoCore) {
  with_helpers(1, [](const std::set<int>& helpers) {
    std::signal(SIGUSR1, [](int) {
      is_held = true;
      while (is_held) usleep(1000);
    });
    tgkill(getpid(), *helpers.begin(), SIGUSR1);
    while (!is_held) usleep(1000);
    expect_large_ops_to_be_right();
    is_held = false;
  });
}

TEST(Threads, EndWithTheThreadThatTheyHelp) {
  std::set<int> helpers;
  with_helpers(3, [&](const std::set<int>& seen) { helpers = seen; });
  for (const int id : helpers) {
    for (int waits = 0; thread_ids().contains(id) && waits < 30'000; ++waits) usleep(1000);
    EXPECT_FALSE(thread_ids().contains(id));
  }
}

TEST(Threads, AreNotMissedAfterAFork) {
  setOmpNumThreads(2);
  expect_large_ops_to_be_right();
  const NDArray x = NDArrayFactory::valueOf({kSide, kSide}, 1);
  const pid_t child = fork();
  if (child == 0) _exit((x + x).sum().getDouble(0) == 2 * kSide * kSide ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

TEST(Threads, PassOnAFailureAndGoOn) {
  setOmpNumThreads(2);
  // Each of the two rows needs a buffer that no machine has.
  const NDArray x = NDArrayFactory::zeros({2, 1}).broadcastTo({2, 1LL << 55});
  const auto top_k = ops::OpRegistrator::getInstance().getOperation("top_k");
  EXPECT_THAT([&] { top_k.evaluate({x}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("out of memory")));
  expect_large_ops_to_be_right();
}

Nd4jLong peak_bytes() {
  std::ifstream status("/proc/self/status");
  Nd4jLong kilobytes = 0;
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  status >> kilobytes;
  return kilobytes * 1024;
}

/// How far a cumsum over all of `x` raises the peak of the process's memory.
Nd4jLong growth_from_cumsum(const NDArray& x, const NDArray& z, bool backwards) {
  graph::Context context;
  context.setInputArray(0, x);
  context.setOutputArray(0, z);
  context.setIArguments({0, backwards ? 1 : 0});
  // Linux's request to lower the peak to the present size.
  std::ofstream("/proc/self/clear_refs") << "5";
  const Nd4jLong before = peak_bytes();
  EXPECT_GT(before, 0);
  ops::OpRegistrator::getInstance().getOperation("cumsum").execute(context);
  return peak_bytes() - before;
}

TEST(Memory, CumsumNeedsNoneOfItsOwn) {
  constexpr Nd4jLong kRows = 4096;
  constexpr Nd4jLong kLength = kRows * kRows;
  for (const DataType type : {INT8, INT32}) {
    const NDArray x = NDArrayFactory::valueOf({kRows, kRows}, 1, type);
    const NDArray z = x.dup();
    const auto count = [&](Nd4jLong terms) { return type == INT8 ? terms % 256 : terms; };
    EXPECT_LT(growth_from_cumsum(x, z, true), kLength / 2);
    EXPECT_EQ(z.getLong(kLength - 70'001), count(70'001));
    EXPECT_LT(growth_from_cumsum(x.transpose(), z, false), kLength / 2);
    EXPECT_EQ(z.getLong(kLength - 200), count(kLength - 199));
  }
}

}  // namespace
}  // namespace sd::test
