#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace shop {

/** Counts its instances. */
class Counter {
 public:
  static constexpr int kLimit = 12;
  static const int kUndefined = 5;
  static inline int live = 0;
  enum Mode { Slow, Fast };
  struct Range {
    int low, high;
  };

  explicit Counter(int start = 1, int step = 2, const std::string& name = "none")
      : value(start), step_(step), name_(name) {
    if (start < 0) throw std::invalid_argument("a negative start");
    ++live;
  }
  Counter(const Counter& other) : value(other.value), step_(other.step_) { ++live; }
  Counter& operator=(const Counter&) = default;
  ~Counter() { --live; }

  static Counter* make() { return new Counter(); }
  static Counter* make_owned() { return new Counter(); }
  int next() { return value += step_; }
  const std::string& name() const { return name_; }
  int& cell() { return value; }
  Range range() const { return {0, value}; }
  Counter twice() const { return Counter(2 * value); }
  int which() const { return 1; }
  int which() { return 2; }
  bool isNull() const { return value == 0; }
  int capacity() const { return 99; }
  int toString() const { return 3; }

  int value;

 private:
  int hidden() const { return 0; }
  int step_;
  std::string name_;
};

struct Vec {
  Vec(double x_value = 0, double y_value = 0) : x(x_value), y(y_value) {}
  Vec operator+(const Vec& other) const { return {x + other.x, y + other.y}; }
  Vec operator-() const { return {-x, -y}; }
  Vec& operator*=(double factor) { return *this = {x * factor, y * factor}; }
  Vec& operator++() { return *this = {x + 1, y + 1}; }
  bool operator==(const Vec& other) const { return x == other.x && y == other.y; }
  bool operator<=(const Vec& other) const { return x <= other.x; }
  double& operator[](int i) { return i == 0 ? x : y; }
  double operator()(double scale) const { return scale * (x + y); }
  explicit operator bool() const { return x != 0 || y != 0; }
  operator std::string() const { return std::to_string(static_cast<int>(x)); }
  void operator&() const {}
  friend double dot(const Vec& a, const Vec& b) { return (a.x * b.x) + (a.y * b.y); }
  friend Vec operator*(double factor, const Vec& v) { return {factor * v.x, factor * v.y}; }
  double x, y;
};
inline Vec operator-(const Vec& a, const Vec& b) { return a + -b; }

class Sealed {
 public:
  static Sealed& instance() {
    static Sealed only;
    return only;
  }
  int id() const { return 4; }

 private:
  Sealed() = default;
};

struct NoDefault {
  NoDefault() = delete;
  explicit NoDefault(char tag) : code(tag) {}
  int code;
};

struct Signed {
  explicit Signed(int) : is_signed(true) {}
  explicit Signed(unsigned) : is_signed(false) {}
  operator int() const { return -1; }
  operator unsigned() const { return 1; }
  bool is_signed;
};

struct Inheriting : NoDefault {
  using NoDefault::NoDefault;
};

// Points into the text that it is given.
class View {
 public:
  explicit View(const std::string& text) : data_(text.data()) {}
  View(const char* text, int skipped) : data_(text + skipped) {}
  const char* data() const { return data_; }

 private:
  const char* data_;
};
inline const char* chars_of(const std::string& text) { return text.c_str(); }

class Holder {
 public:
  Holder() = default;
  explicit Holder(Counter& counter) : counter_(&counter) {}
  void setCounter(Counter* counter) { counter_ = counter; }
  void addCounter(Counter* counter) { more_.push_back(counter); }
  int read() const { return counter_->value; }

 private:
  Counter* counter_ = nullptr;
  std::vector<Counter*> more_;
};

class Token {
 public:
  explicit Token(int id) : id_(std::make_unique<int>(id)) {}
  Token(Token&&) = default;
  int id() const { return *id_; }

 private:
  std::unique_ptr<int> id_;
};
inline Token mint(int id) { return Token(id); }
inline int spend(Token token) { return token.id(); }
inline int steal(Counter&& counter) { return counter.value; }
inline int take(Counter&&) { return 1; }
inline int take(const Counter&) { return 2; }

// The compiler calls it copyable until it tries.
struct Wallet {
  std::vector<std::unique_ptr<Token>> tokens;
};
inline int count_tokens(Wallet wallet) { return static_cast<int>(wallet.tokens.size()); }

struct Record {
  std::string title;
  std::string tags[2];
  Counter counter;
  const int& limit_ref = Counter::kLimit;
  static inline std::string motto = "go";
};

struct Shape {
  virtual ~Shape() = default;
  virtual int sides() const = 0;
  virtual Shape* self() { return this; }
  long size() const { return 1; }
  static int kind() { return 1; }
};
struct Tagged {
  int tag = 5;
  int read_tag() const { return tag; }
};
// Its first base has no vtable, and so does not lie at its start.
struct Square : Tagged, Shape {
  int sides() const override { return 4; }
};
struct Triangle : Shape {
  int sides() const override { return 3; }
  Triangle* self() override { return this; }
  int size() const { return 2; }
  int kind() { return 2; }
};
struct Link {
  Tagged* target;
};
inline int tag_of(const Tagged* tagged) { return tagged == nullptr ? -1 : tagged->tag; }
inline int tag_by_value(Tagged tagged) { return tagged.tag; }
inline int sides_of(const Shape& shape) { return shape.sides(); }

struct Top {
  virtual ~Top() = default;
  int level = 1;
};
struct Left : virtual Top {
  int left = 2;
};
struct Right : virtual Top {
  int right = 3;
};
struct Bottom : Left, Right {};
struct Low : Tagged, Bottom {};
typedef Right East;
struct Bare {
  int bare = 0;
};
struct OverBare : virtual Bare {};

struct Mixin {
  int mixed = 6;
  int mix() const { return mixed; }
};
struct Flat : Tagged, Mixin {};
inline int mixed_of(const Mixin& mixin) { return mixin.mixed; }

struct Banned {};
struct AlsoBanned : Banned {};
struct Rescued : Banned {
  int id() const { return 8; }
};
inline void use_banned(AlsoBanned*) {}

struct Bean {
  std::string label;
  int weight = 0;
};
struct Frozen {
  std::string label = "ice";
};
struct Terse {
  int pick(int a, int b = 2) const { return a + b; }
  std::string text;
};

enum class Color : unsigned char { Red, Green = 200, Lime = 200 };
inline Color other(Color color) { return color == Color::Red ? Color::Green : Color::Red; }
inline Color no_color() { return static_cast<Color>(7); }
struct Paint {
  Color color;
};

struct ShopError : std::runtime_error {
  using std::runtime_error::runtime_error;
};
struct SoldOut : ShopError {
  using ShopError::ShopError;
};
struct Foreign {
  const char* what() const { return "from afar"; }
};
inline void fail(int how) {
  if (how == 0) throw 42;
  if (how == 1) throw ShopError("closed");
  if (how == 2) throw SoldOut("no more");
  if (how == 3) throw Foreign();
  if (how == 4) throw std::out_of_range("too far");
  throw std::logic_error("other");
}

struct Half {
  short bits;
};

template <class T, int N = 2>
struct Box {
  static constexpr int kCount = N;
  enum Side { Front = N, Back };
  struct Lid {
    T grip;
  };
  explicit Box(T first = T()) : items{first} {}
  T sum() const { return items[0] + items[1]; }
  T sum_twice(int = 0, int = 0) const { return sum() + sum(); }
  T first() const { return items[0]; }
  Lid lid() const { return {items[0]}; }
  template <class U>
  U as() const {
    return static_cast<U>(items[0]);
  }
  T items[N];
};
template <class T>
using Triple = Box<T, 3>;
using Crate = Box<double>;
inline Triple<float> triple() { return Triple<float>(1.5f); }
inline Box<Half> halves() { return Box<Half>(Half{9}); }

template <class... Ts>
struct Pack {
  int count() const { return sizeof...(Ts); }
  double add(Ts... values) const { return (values + ...); }
};
inline Pack<int, double> pack() { return {}; }

template <class T>
struct Endless {
  Endless<Endless<T>> deeper() const { return {}; }
  int ok() const { return 1; }
};
inline Endless<int> endless() { return {}; }

template <class T>
T largest(T a, T b) {
  return a > b ? a : b;
}
template <class T>
T largest(T a, T b, T c) {
  return largest(largest(a, b), c);
}
template <class... Ts>
auto total(Ts... values) {
  return (values + ...);
}

namespace retail {
struct Item {
  int id() const { return 1; }
};
}  // namespace retail
namespace trade {
struct Item {
  int id() const { return 2; }
};
}  // namespace trade

}  // namespace shop
