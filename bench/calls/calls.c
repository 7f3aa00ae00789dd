#include "calls.h"

int add(int a, int b) { return a + b; }
float first_sum(const float* a, const float* b, const float* c, int index) {
  return a[index] + b[index] + c[index];
}
int first_letter(const char* text) { return text[0]; }
float first_copied(const float* values) { return values[0]; }
float first_pinned(const float* values) { return values[0]; }
point* origin(void) {
  static point shared;
  return &shared;
}
int apply(step_fn step, int value) { return step(value); }
