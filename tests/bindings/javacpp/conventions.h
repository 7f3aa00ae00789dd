// What <javacpp> changes. Like some real headers, it counts on the C headers of JavaCPP's glue.
#pragma once

#include <string>
#include <utility>
#include <vector>

inline int largest() { return INT_MAX; }

inline const char* rest_of(const char* text) { return text + 1; }
inline float* tail_of(float* values) { return values + 1; }
inline std::string doubled(const std::string& text) { return text + text; }
inline const char* copy_of(const char* text) { return strdup(text); }

inline int bump(int** values) { return values == nullptr ? -1 : ++(*values)[0]; }
inline void give(int** values) {
  static int own[] = {7};
  *values = own;
}
inline int advance(const char*& text) { return *text++; }

#define PAIR_OF(a, b) ((a) | ((b) << 8))
#define END_CODE PAIR_OF(1, 2)
#define PLAIN_CODE 3

struct Packet {
#define PACKET_FIRST 1
  struct Header {
    int kind;
#define HEADER_KIND (PACKET_FIRST + 1)
  } header;
  union {
    int number;
#define PACKET_IN_UNION 3
  } body;
#define PACKET_LAST 4
};
#define AFTER_PACKET 5

#define FLAG int
#define TOKEN void*
inline FLAG negated(FLAG flag) { return flag ? 0 : 2; }
inline void raise_flag(FLAG* flag, int by) { *flag += by; }
inline TOKEN same_token(TOKEN token) { return token; }
struct Switch {
  FLAG on;
  int level;
};

struct tree {
  int count;
};
typedef struct tree TREE;
typedef struct tree SET;
typedef SET BAG;
inline SET* the_set() {
  static SET set = {3};
  return &set;
}
inline int set_count(const SET* set) { return set->count; }
inline int bag_count(const BAG* bag) { return bag->count; }
inline int tree_count(const TREE* root) { return root->count; }
struct session;
typedef struct session session_t;
inline bool is_open(session_t* open) { return open != nullptr; }

typedef double real_t;
template <class T>
struct Cell {
  T value = T();
  void set(const T& to) { value = to; }
};

inline int redirect(void (*hook)(int**)) {
  int value = 1;
  int* place = &value;
  hook(&place);
  return *place;
}
inline int tell(int (*hear)(const char*)) { return hear("abc"); }
inline int ask(int (*source)()) { return source(); }

namespace paint {

struct Ink {
  explicit Ink(int amount = 1) : amount(amount) {}
  int amount;
};
struct Dot {
  int x;
};
constexpr int kPlenty = 40;
inline Ink& spare() {
  static Ink ink(9);
  return ink;
}

inline int mix(const Ink& first = Ink(kPlenty), Ink second = Ink(), Dot at = {5}, int extra = 0) {
  return first.amount + second.amount + at.x + extra;
}
inline int drain(Ink& ink = spare(), int amount = 1) { return ink.amount -= amount; }
inline bool is_same(const Ink* known, const Ink& ink = Ink(2)) { return known == &ink; }

class Brush {
 public:
  virtual ~Brush() = default;
  virtual int dip(const Ink& ink = Ink(kFull), int times = 1) { return ink.amount * times; }
  int wipe(const Ink& ink = Ink(kSecret), int times = 1) { return ink.amount * times; }

  enum { kFull = 6 };

 private:
  enum { kSecret = 8 };
};

inline int total(const std::vector<Dot>& dots) {
  int sum = 0;
  for (const Dot& dot : dots) sum += dot.x;
  return sum;
}

}  // namespace paint

inline std::vector<std::pair<int, std::string>> names() { return {{1, "one"}}; }
inline std::vector<std::vector<std::pair<int, float>>> scores() { return {{}, {{7, 0.5F}}}; }

inline int feed(int (*eat)(short*)) {
  short food = 4;
  return eat(&food) + food;
}

#define KNOWN_AS(name)
KNOWN_AS(digit_sum) inline int reduced(int n) { return (n / 10) + (n % 10); }
struct Row {
  int first() const { return 1; }
  KNOWN_AS(cell) int operator[](int i) const { return 10 * i; }
};
