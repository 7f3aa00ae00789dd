// Constructs that have tripped other binding generators. ReportedTest has the right result of each.
#pragma once

#include <memory>
#include <ostream>
#include <string>
#include <vector>

struct Latch {
  Latch();
  Latch& operator=(const Latch&) = delete;
};

#define TINY_INLINE inline
typedef struct Tally {
  int n;
  constexpr TINY_INLINE Tally() : n(0) {}
} Tally;

struct Shelf {
  int depth;
  static int Shelf::* pick(int) { return &Shelf::depth; }
};

namespace tags {
const char* const kVendor("acme");
const char* const kHidden("secret");
int count();
}  // namespace tags

namespace geo::flat {
int area(int w, int h);
}

template <class C>
struct Label {
  const char* text() const;
};
template <class C>
std::ostream& operator<<(std::ostream& o, const Label<C>& l) {
  return o << l.text();
}

template <class T>
struct Wrap {};
template <class T>
struct Cost {};
template <class T>
struct Cost<Wrap<T> > {
  Cost() {}
  int units;
};

#define AXIS_GETTER(a) int extent##a(int scale);
namespace grid {
AXIS_GETTER(X)
AXIS_GETTER(Y)
}  // namespace grid

#define POOLED void recycle();
class Chain {
 public:
  POOLED
 public:
  class Cursor {
   public:
    int at;
  };
};

#define RATIO 1.25
#define RATIO_ALIAS RATIO
#define WIDE_BIT (1ULL << 40)
#define IS_WIDE (WIDE_BIT > 0)

#define SCOPE_TEXT "net::"
#define SCOPE_LEN 5
int scope_len();

enum class Door { Open, Shut };
enum class Valve { Shut, Open };
int swing(Door d, Valve v);

enum class Side : bool { Port, Starboard };

enum Mask { MaskNone = 0L, MaskTop = 0x100000000L };

struct Meter {
  int feed(int* v);
  int feed(unsigned* v);
  int feed(long long* v);
  int feed(unsigned long long* v);
};

void stamp(const std::string& key, const std::string& value);
std::string last_stamp();

struct Asc {};
template <class Order>
struct Heap {
  explicit Heap(Order o = Order());
};

template <class A, class B>
struct Duo {
  A a;
  B b;
};
int sum(Duo<int, float> x, Duo<long, float> y);

struct Series {
  template <class U>
  Series(std::vector<U> seed);
  long total;
};

struct Warp {
  struct {
    float u, v;
  } cell[4][4];
};

struct Hooks {
  const char* (*title)();
};

void last_error(char** out);
void version_text(const char** out);

struct Node {
  int id = 7;
  virtual int get() { return id; }
};
struct Leaf : virtual Node {
  int extra = 9;
};
int read_id(Node& n);

struct Named {
  int name;
};
struct Sized {
  int size;
};
struct Crate : Named, Sized {};
Sized* as_sized(Crate* c);

struct Job {
  virtual int run() { return ++runs; }
  virtual ~Job() {}
  int runs = 0;
};
struct NightJob : Job {
  int hour;
};
int launch(Job& j);

struct Emit {
  virtual int operator()(const void* p, int n) const = 0;
  virtual ~Emit() {}
};
int emit_five(const Emit& emit);

struct Part {
  int w = 3;
};
struct Rig {
  explicit Rig(std::unique_ptr<Part> p);
  int weight();

 private:
  std::unique_ptr<Part> part_;
};

struct Row {
  std::vector<double> cells;
};
struct Sheet {
  Sheet();
  ~Sheet();
  const Row& top() const;
  static int live();

 private:
  Row top_;
};

typedef void (*tick_fn)(int);
void add_ticker(tick_fn f);
void fire_all(int n);

struct Driver {
  int (*poll)(void*);
};
void install(Driver* d);
int poll_now();

struct Frame {
  unsigned a : 20;
  unsigned char b : 6;
  unsigned long long c : 40;
};

struct Engine {
#ifdef WITH_FASTPATH
  void* fast;
#endif
#ifdef PARSER_ONLY
  void* imagined;
#endif
  int id;
};
int engine_id(const Engine* engine);
