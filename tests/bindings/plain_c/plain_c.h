/* Valid C that is not valid C++. */
#pragma once
#include <complex.h>
#include <stdatomic.h>

#define WIDTH (3 * 4)
#define NAME \
  "c"        \
  "99"

struct object {
  int class;
  _Atomic int references;
  _Bool private : 1;
  struct inner {
    int new;
  } this;
};

static int calls;

inline int twice(int value) { return 2 * value; }
static inline int bump(struct object* restrict template) { return ++calls + template->class; }
static inline double corner(int n, double matrix[n][n]) { return matrix[n - 1][n - 1]; }
static inline double complex rotate(double complex z) { return z * I; }
static inline struct inner inner_of(struct object o) { return o.this; }

int absent_function(void);
extern int absent_variable;
static inline int uses_absent(void) { return absent_variable; }
