#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef struct point {
  int x;
} point;

typedef int (*step_fn)(int value);

int add(int a, int b);
float first_sum(const float* a, const float* b, const float* c, int index);
int first_letter(const char* text);
float first_copied(const float* values);
float first_pinned(const float* values);
point* origin(void);
int apply(step_fn step, int value);

#ifdef __cplusplus
}
#endif
