#include "calls.h"

int add(int a, int b) { return a + b; }
int count_up(counter* c) { return ++c->value; }
float first_sum(const float* a, const float* b, const float* c, int index) {
  return a[index] + b[index] + c[index];
}
int first_letter(const char* text) { return text[0]; }
counter* shared_counter(void) {
  static counter shared;
  return &shared;
}
int apply(step_fn step, int value) { return step(value); }
