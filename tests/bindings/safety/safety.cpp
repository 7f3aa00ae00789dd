#include "safety.h"

#include <malloc.h>
#ifdef _WIN32
#include <windows.h>
// It needs windows.h first.
#include <psapi.h>
#endif

#include <chrono>
#include <fstream>
#include <mutex>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>

namespace {

// Asking the objects themselves would read freed memory.
class Living {
 public:
  void add(const Part* part) {
    const std::lock_guard lock(mutex_);
    parts_.insert(part);
  }
  void remove(const Part* part) {
    const std::lock_guard lock(mutex_);
    parts_.erase(part);
  }
  bool has(const Part* part) {
    const std::lock_guard lock(mutex_);
    return parts_.contains(part);
  }
  int count() {
    const std::lock_guard lock(mutex_);
    return static_cast<int>(parts_.size());
  }

 private:
  std::mutex mutex_;
  std::set<const Part*> parts_;
};

Living living;

}  // namespace

bool Part::outlasts(int microseconds) const {
  std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
  return living.has(this);
}

Whole::Whole() { living.add(&field); }
Whole::Whole(const Whole&) : Whole() {}
Whole::~Whole() { living.remove(&field); }
bool Whole::outlasts(int microseconds) const { return field.outlasts(microseconds); }
Part& Whole::reference() { return field; }
Part* Whole::pointer() { return &field; }

bool argument_outlasts(const Whole& whole, int microseconds) {
  return whole.outlasts(microseconds);
}
int wholes_alive() { return living.count(); }

Block::Block() : bytes() {}

Listener::~Listener() = default;

long long tell(Listener& listener, int times) {
  long long total = 0;
  for (int i = 0; i < times; ++i)
    total += static_cast<long long>(listener.reply(std::string(100, 'x')).size());
  return total;
}

long long tell_function(text_fn function, int times) {
  long long total = 0;
  for (int i = 0; i < times; ++i) total += function("twelve bytes");
  return total;
}

void refuse_and_call(text_fn farewell) {
  struct Refusal : std::runtime_error {
    explicit Refusal(text_fn last) : std::runtime_error("refused"), last_call(last) {}
    ~Refusal() override { last_call("farewell"); }
    text_fn last_call;
  };
  throw Refusal(farewell);
}

int sum(const int* values, int count) { return std::accumulate(values, values + count, 0); }

void refuse(const char* reason) { throw std::runtime_error(reason); }

#ifdef _WIN32
long long malloc_bytes() {
  long long total = 0;
  for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
    if (block._useflag == _USEDENTRY) total += static_cast<long long>(block._size);
  }
  return total;
}

long long peak_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return static_cast<long long>(counters.PeakWorkingSetSize);
}
#else
long long malloc_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<long long>(heap.uordblks) + static_cast<long long>(heap.hblkhd);
}

long long peak_bytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) continue;
  long long kilobytes = 0;
  status >> kilobytes;
  return kilobytes * 1024;
}
#endif
