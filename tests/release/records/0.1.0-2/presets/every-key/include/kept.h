#include <cstdlib>
#include <stdexcept>

#include "other.h"

extern "C" int linked();
inline int level() { return LEVEL; }
inline int from_package() { return FROM_PACKAGE; }
inline long standard() { return __cplusplus; }

inline int old_name() { return 1; }
inline int hidden_detail() { return 0; }
inline int get_x() { return 3; }
inline int get_y() { return 4; }
// Private
inline int in_private_lines() { return 0; }
// Public

#define EXPERT
#ifdef EXPERT
inline int expert_only() { return 0; }
#endif
#define SIZE 4
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define COMPUTED (get_x() + get_y())

struct Sealed {
  int value;
};
inline int draw(int width = 1) { return width; }

typedef int flag_t;
typedef void* token_t;
inline flag_t is_set(token_t token) { return token != nullptr; }

struct point_t {
  int x;
  friend int twice(const point_t& point) { return 2 * point.x; }
};
enum Color { RED = 1, GREEN = 2 };
inline Color favourite() { return GREEN; }
inline int on_instance() { return 10; }

struct Mixin {
  int mixed() const { return 11; }
};
struct Mixed : Mixin {};

struct Shape {
  virtual ~Shape() = default;
  virtual int sides() const { return 0; }
};
inline int sides_of(const Shape& shape) { return shape.sides(); }

inline int freed = 0;
struct Counted {
  ~Counted() { freed += 1; }
};
inline Counted* new_counted() { return new Counted; }
inline void* open_handle() { return std::malloc(1); }
inline void close_handle(void* handle) {
  std::free(handle);
  freed += 10;
}
inline void discard(void* memory) { std::free(memory); }
inline void remember(const Counted* counted) { (void)counted; }
inline void gather(const Counted* counted) { (void)counted; }
inline Mixin receipt_for(const Counted* counted) { return (void)counted, Mixin(); }

// Only a pinned array shows a write through a const parameter, since a copy is not copied back.
inline void overwrite(const int* values) { *const_cast<int*>(values) = 12; }
inline void refuse() { throw std::out_of_range("refused"); }
inline int replaced() { return 1; }

struct Amount {
  int cents;
};
struct AMOUNT {
  int euros;
};
inline bool operator==(Amount a, Amount b) { return a.cents == b.cents; }
