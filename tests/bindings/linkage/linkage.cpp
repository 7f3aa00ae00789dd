#include "linkage.h"

#include <stdexcept>

int geo::flat::area(int w, int h) { return w * h; }
int scaled(int value) { return 2 * value; }
double scaled(double value) { return 3 * value; }
void increment(int& value, const int& by) { value += by; }
int feed(int* /*v*/) { return 1; }
int feed(unsigned* /*v*/) { return 2; }
int feed(long long* /*v*/) { return 3; }
int feed(unsigned long long* /*v*/) { return 4; }

int checked_root(int value) {
  if (value < 0) throw std::domain_error("négatif 😀");
  if (value == 0) throw 42;  // NOLINT(bugprone-std-exception-baseclass): the case under test.
  return 1;
}

double Gauge::mix(bool negate, signed char a, unsigned short b, float c, long long d, int e,
                  double f) const {
  if (e == 0) throw std::invalid_argument("e is 0");
  return (negate ? -1 : 1) * (static_cast<double>(level_ + a + b + d + e) + c + f);
}
int& Gauge::level() noexcept { return level_; }
int Gauge::plus(Gauge other) const noexcept { return level_ + other.level_; }
int Gauge::level_of(const Gauge& gauge) noexcept { return gauge.level_; }
int unchecked_level(Gauge gauge) { return gauge.level(); }
