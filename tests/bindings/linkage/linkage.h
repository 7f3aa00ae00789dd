#pragma once

namespace geo::flat {
int area(int w, int h);
}

int scaled(int value);
double scaled(double value);
void increment(int& value, const int& by);

int feed(int* v);
int feed(unsigned* v);
int feed(long long* v);
int feed(unsigned long long* v);

extern "C" int checked_root(int value);
extern "C" int from_archive(int value);

inline int peek(int* v) { return *v; }
inline int peek(const int* v) { return *v; }

struct Preset {
  int width = 3;
};
inline Preset make_preset() { return {}; }

class Widget {
 public:
  Widget();
  int size() const;
};

// Called by their symbols, where that is the same as calling them by name.
class Gauge {
 public:
  explicit Gauge(int level) : level_(level) {}
  double mix(bool negate, signed char a, unsigned short b, float c, long long d, int e,
             double f) const;
  int& level() noexcept;
  int plus(Gauge other) const noexcept;
  static int level_of(const Gauge& gauge) noexcept;

 private:
  int level_;
};
int unchecked_level(Gauge gauge);
