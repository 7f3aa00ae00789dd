#pragma once

#include <cstring>
#include <memory>
#include <string>
#include <vector>

#define VERSION_CODE 3

namespace kit {

struct Gear {
  explicit Gear(int count = 8) : teeth(count) {}
  int teeth;
  std::string label = "gear";
  int slots[3] = {1, 2, 3};
  int turn(int times) const { return teeth * times; }
  int turn(double) const { return -1; }
};

// The rule replaces this class.
class Spring {
 public:
  explicit Spring(int force) : force_(force) {}
  int force() const { return force_; }
  int unwanted() const { return 0; }

 private:
  int force_;
};

// A string of the library's own.
struct Text {
  Text(const char* characters, size_t count) : start(characters), length(count) {}
  const char* data() const { return start; }
  size_t size() const { return length; }
  const char* start;
  size_t length;
};
inline Text head(Text text) { return {text.start, 1}; }

template <class T>
T twice(T value) {
  return value + value;
}

inline int counter = 4;
inline int old_name() { return 1; }
inline int new_name() { return 2; }
inline Gear make_gear(int teeth) { return Gear(teeth); }
inline int teeth_of(const Gear& gear) { return gear.teeth; }
inline void find_gear(Gear** out) {
  static Gear gear(5);
  *out = &gear;
}
inline void advance(const char*& text) { ++text; }
inline std::string exclaim(std::string* text) { return *text += "!"; }
inline std::vector<int> reversed(std::vector<int> numbers) {
  return {numbers.rbegin(), numbers.rend()};
}
inline std::vector<Gear> gears(const std::vector<Gear>& first) { return {first[0], Gear(2)}; }
inline std::shared_ptr<Gear> share(std::unique_ptr<Gear> gear) { return gear; }
inline long sharers(std::shared_ptr<Gear> gear) { return gear.use_count(); }
inline std::vector<std::string> names() { return {"a", "b"}; }

}  // namespace kit
