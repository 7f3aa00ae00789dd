#pragma once

typedef struct counter {
  int value;
} counter;

typedef int (*step_fn)(int value);

int add(int a, int b);
int count_up(counter* c);
float first_sum(const float* a, const float* b, const float* c, int index);
int first_letter(const char* text);
counter* shared_counter(void);
int apply(step_fn step, int value);
