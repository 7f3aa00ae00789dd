#pragma once
#include <stdexcept>

typedef int (*step_fn)(int);
inline int step_with(step_fn step, int value) { return step(value); }

inline long long sum_of_steps(step_fn step, int count) {
  long long sum = 0;
  for (int i = 0; i < count; i++) sum += step(i);
  return sum;
}

struct Walker {
  virtual ~Walker() = default;
  virtual int walk(int depth) = 0;
  virtual float weigh(float weight) { return weight; }
  virtual bool agrees() { return false; }
  virtual signed char least() { return 0; }
};

inline int walk_with(Walker* walker, int depth) { return walker->walk(depth); }
inline void destroy_walker(Walker* walker) { delete walker; }
inline double judge(Walker* walker) {
  return walker->agrees() ? walker->weigh(1.5F) + static_cast<float>(walker->least()) : 0;
}

inline int refuse_odd(int value) {
  return value % 2 == 0 ? value : throw std::runtime_error("odd");
}

inline long long widened(unsigned char a, unsigned short b, signed char c, short d) {
  return static_cast<long long>(a) + b + c + d;
}

inline void negate_all(bool* flags, int count) {
  for (int i = 0; i < count; i++) flags[i] = !flags[i];
}

inline double sum_or_refuse(const double* values, const short* weights, int count) {
  if (count < 0) throw std::runtime_error("negative count");
  double sum = 0;
  for (int i = 0; i < count; i++) sum += values[i] * weights[i];
  return sum;
}

#define BACKENDS_TEN(p)                                                                      \
  double p##0, double p##1, double p##2, double p##3, double p##4, double p##5, double p##6, \
      double p##7, double p##8, double p##9
#define BACKENDS_FIFTY(p) \
  BACKENDS_TEN(p##a), BACKENDS_TEN(p##b), BACKENDS_TEN(p##c), BACKENDS_TEN(p##d), BACKENDS_TEN(p##e)

inline double ends_of_90(BACKENDS_FIFTY(x), BACKENDS_TEN(a), BACKENDS_TEN(b), BACKENDS_TEN(c),
                         BACKENDS_TEN(d)) {
  return xa0 + (1000 * d9);
}

inline double ends_of_120(BACKENDS_FIFTY(x), BACKENDS_FIFTY(y), BACKENDS_TEN(a), BACKENDS_TEN(b)) {
  return xa0 + (1000 * b9);
}

struct __attribute__((packed)) Packed {
  signed char tiny;
  short small;
  int medium;
  long long large;
};
