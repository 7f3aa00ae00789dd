#pragma once

#include <pthread.h>
#include <unistd.h>

#include <stdexcept>
#include <thread>

#include "owning.h"

typedef void (*Task)();

inline void fill_ints(int* numbers, int count, int value, Task meanwhile) {
  if (meanwhile != nullptr) meanwhile();
  for (int i = 0; i < count; ++i) numbers[i] = value;
}
inline int write_then_read(int* written, const int* read) {
  written[2] = 9;
  return read[0];
}
inline int element(const int* numbers, int i) { return numbers[i]; }

inline void get_size(long long& size) { size = -1; }
inline void uuid(unsigned char bytes[16]) { std::memset(bytes, 7, 16); }
inline void planes(unsigned char* starts[4]) { std::memset(starts, 0, 4 * sizeof *starts); }
struct Big {
  double values[64];
};
inline double first_of(const Big& big) { return big.values[0]; }

typedef int (*Parser)(int);
inline Parser parser() {
  return [](int) -> int { throw std::runtime_error("bad"); };
}

struct Mixed {
  Policy policy;
  float number;
};
struct Gapped {
  Policy policy;
  double number;
};
typedef int (*Tagged)(Policy, int);
typedef Policy (*MakesPolicy)(int);
typedef Gapped (*Widens)(Mixed, Gapped, int);
inline int call_tagged(Tagged tagged) { return tagged({}, 42); }
inline void call_maker(MakesPolicy maker) { maker(42); }
inline double call_widens(Widens widens) { return widens({{}, 1.5F}, {{}, 2}, 4).number; }

typedef Res* (*Supplier)();
// The first thread reads its result only after the second has had one.
inline int supplied_twice(Supplier supplier, Task between) {
  const Res* first = supplier();
  std::thread([&] { supplier(); }).join();
  between();
  return first->value;
}

struct Namer {
  virtual ~Namer() = default;
  virtual std::string_view name() = 0;
};
inline std::string name_after(Namer& namer, Task between) {
  const std::string_view name = namer.name();
  between();
  return std::string(name);
}

struct Source {
  void each(const std::function<void(const Item&)>& visit) { visit(Item{}); }
};

inline void run_on_stack(size_t bytes, Task task) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, bytes);
  pthread_t thread;
  const auto run = [](void* function) -> void* {
    reinterpret_cast<Task>(function)();
    return nullptr;
  };
  if (pthread_create(&thread, &attributes, run, reinterpret_cast<void*>(task)) == 0)
    pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

struct Pool {
  ~Pool() {
    stops = true;
    if (worker.joinable()) worker.join();
  }
  std::atomic<bool> stops{false};
  std::thread worker;
};
inline Pool pool;

inline void start_worker(Task task, bool repeats) {
  pool.worker = std::thread([=] {
    task();
    while (!pool.stops) {
      if (repeats) task();
      usleep(100);
    }
  });
}

struct Image {
  explicit Image(int bytes) : pixels_(static_cast<size_t>(bytes), 1) {}

 private:
  std::vector<char> pixels_;
};
