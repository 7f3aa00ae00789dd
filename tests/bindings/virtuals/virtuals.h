#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

struct Spot {
  double x;
  float y;
};

class Listener {
 public:
  static inline int live = 0;
  explicit Listener(int listener_id = 0) : id(listener_id) { ++live; }
  virtual ~Listener() { --live; }

  virtual int count(int times = 2) { return times; }
  virtual double mix(bool flag, char letter, float real, unsigned long long wide) const {
    return flag ? letter + real : static_cast<double>(wide);
  }
  virtual std::string describe(const std::string& what) { return "C++ " + what; }
  virtual const char* name() const { return "listener"; }
  virtual const std::string& title() const { return title_; }
  virtual const int& rank() const { return id; }
  virtual void edit(std::string* text) { *text += "?"; }
  virtual Spot moved(Spot spot) { return spot; }
  virtual int sum(const std::vector<int>&) { return -1; }
  virtual std::unique_ptr<Listener> clone_it() { return nullptr; }
  virtual int quiet() noexcept { return 1; }
  virtual int fixed() final { return 1; }

  int run_hook() { return hook(); }
  int id;

 protected:
  virtual int hook() { return 5; }

 private:
  std::string title_ = "title";
};

// No rule names it, but its base is virtualized.
struct Loud : Listener {
  int count(int times) override { return 10 * times; }
};

class Task {
 public:
  virtual ~Task() = default;
  int perform() { return step(); }
  virtual Spot& cell() = 0;
  virtual const Spot& cell() const = 0;

 protected:
  explicit Task(int) {}

 private:
  virtual int step() = 0;
};

struct Picky {
  virtual ~Picky() = default;
  virtual int chosen() { return 1; }
  virtual int other() { return 1; }
  int both() { return (10 * chosen()) + other(); }
};

inline int call_count(Listener& listener) { return listener.count(3); }
inline double call_mix(const Listener& listener) {
  return listener.mix(true, 'a', 0.5f, 1ULL << 40);
}
inline std::string call_describe(Listener& listener) { return listener.describe("it"); }
inline std::string call_names(Listener& listener) {
  const char* name = listener.name();
  const std::string& title = listener.title();
  const int& rank = listener.rank();
  return name + title + std::to_string(rank);
}
inline std::string call_edit(Listener& listener) {
  std::string text = "text";
  listener.edit(&text);
  return text;
}
inline double call_moved(Listener& listener) { return listener.moved({1, 2}).x; }
inline int call_sum(Listener& listener) { return listener.sum({1, 2, 3}); }
inline int call_clone(Listener& listener) { return listener.clone_it()->count(1); }
inline int call_quiet_twice(Listener& listener) { return listener.quiet() + listener.quiet(); }
inline double call_const_cell(const Task& task) { return task.cell().x; }

inline int count_on_threads(Listener& listener, int threads) {
  std::vector<int> results(threads);
  std::vector<std::thread> running;
  for (int& result : results) running.emplace_back([&] { result = listener.count(1); });
  int total = 0;
  for (int i = 0; i < threads; ++i) {
    running[i].join();
    total += results[i];
  }
  return total;
}

inline int unwound = 0;
inline void count_guarded(Listener& listener) {
  struct Guard {
    ~Guard() { ++unwound; }
  } guard;
  listener.count(1);
  unwound = -100;
}
inline std::string count_caught(Listener& listener) {
  try {
    listener.count(1);
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

struct Bus {
  void own(std::unique_ptr<Listener> listener) { owned = std::move(listener); }
  void share(std::shared_ptr<Listener> listener) { shared = std::move(listener); }
  int fire() { return (owned ? owned->count(1) : 0) + (shared ? shared->count(1) : 0); }

 private:
  std::unique_ptr<Listener> owned;
  std::shared_ptr<Listener> shared;
};

// It is destroyed after the JVM is.
inline Bus& lasting_bus() {
  static Bus bus;
  return bus;
}
