#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

struct Thing {
  static inline int live = 0;
  explicit Thing(int thing_id) : id(thing_id) { ++live; }
  Thing(const Thing& other) : id(other.id) { ++live; }
  Thing& operator=(const Thing&) = default;
  virtual ~Thing() { --live; }
  int id;
};
struct Padding {
  virtual ~Padding() = default;
  long padding = 0;
};
struct Gadget : Padding, Thing {
  explicit Gadget(int thing_id) : Thing(thing_id) {}
};
struct Point {
  int x, y;
};

inline std::string doubled(std::string text) { return text + text; }
inline size_t length_of(std::string_view text) { return text.size(); }
inline std::string_view tail_of(const std::string& text) {
  return std::string_view(text).substr(1);
}
inline void shout(std::string& text) { text += "!"; }
inline bool fill_text(std::string* out) {
  if (out != nullptr) out->assign("a\0b", 3);
  return out != nullptr;
}
inline std::u16string wide(const std::u16string& text) { return text + u"ü"; }

inline int sum(const std::vector<int>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0);
}
inline std::vector<int64_t> squares(int count) {
  std::vector<int64_t> all;
  for (int64_t i = 0; i < count; ++i) all.push_back(i * i);
  return all;
}
inline void grow(std::vector<int>& numbers) { numbers.push_back(9); }
inline void negate(std::vector<int>* numbers) {
  for (int& number : *numbers) number = -number;
}
inline std::vector<bool> flipped(std::vector<bool> flags) {
  flags.flip();
  return flags;
}
inline std::vector<std::string> words(std::vector<std::string> given) {
  given.emplace_back("end");
  return given;
}
inline std::vector<Thing> things() { return {Thing(1), Thing(2)}; }
inline int sum_ids(const std::vector<Thing*>& all) {
  int total = 0;
  for (const Thing* thing : all) total += thing->id;
  return total;
}
inline std::vector<std::vector<int>> transposed(const std::vector<std::vector<int>>& rows) {
  return {{rows[0][0], rows[1][0]}, {rows[0][1], rows[1][1]}};
}

inline std::pair<int, std::string> numbered() { return {1, "one"}; }
inline std::map<std::string, int> ages() { return {{"b", 2}, {"a", 1}}; }
inline std::unordered_map<int, Thing> by_id() { return {{7, Thing(7)}}; }
inline std::set<int> primes() { return {5, 2, 3}; }
inline std::list<Point> path() { return {{1, 2}}; }
inline std::deque<double> queue() { return {0.5}; }
inline std::array<short, 3> trio() { return {1, 2, 3}; }
inline std::tuple<int, float, std::string> triple() { return {1, 2.5f, "three"}; }
inline std::variant<int, std::string> either(std::variant<int, std::string> given) { return given; }
inline std::optional<int> half(std::optional<int> number) {
  return number && *number % 2 == 0 ? std::optional(*number / 2) : std::nullopt;
}

using Mapper = std::function<int(int)>;
inline int apply_twice(const Mapper& mapper, int value) { return mapper(mapper(value)); }
inline Mapper adder(int amount) {
  return [amount](int value) { return value + amount; };
}
inline std::string greet(std::function<std::string(const std::string&, Thing&)> greeter) {
  Thing thing(3);
  std::string greeting;
  std::thread([&] { greeting = greeter("you", thing); }).join();
  return greeting;
}
struct Button {
  std::function<void()> on_click;
  void click() const { on_click(); }
};

struct Shelf {
  void put_shared(std::shared_ptr<Thing> thing) { shared = std::move(thing); }
  void put_unique(std::unique_ptr<Thing> thing) { unique = std::move(thing); }
  std::unique_ptr<Thing> take_unique() { return std::move(unique); }
  long sharers() const { return shared.use_count(); }
  std::shared_ptr<Thing> shared;
  std::unique_ptr<Thing> unique;
};
inline std::shared_ptr<Gadget> shared_gadget(int id) { return std::make_shared<Gadget>(id); }
inline int peek(const std::unique_ptr<Thing>& thing) { return thing ? thing->id : -1; }
inline void open_thing(int id, std::unique_ptr<Thing>* out) { *out = std::make_unique<Thing>(id); }
inline void share_thing(int id, std::shared_ptr<Thing>& out) { out = std::make_shared<Thing>(id); }
inline int point_x(const std::shared_ptr<const Point>& point) { return point->x; }

struct Selfish : std::enable_shared_from_this<Selfish> {
  long owners() { return shared_from_this().use_count(); }
};
