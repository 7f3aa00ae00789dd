#pragma once
#include <stdbool.h>

typedef void (*tick_fn)(int);
void add_ticker(tick_fn f);
void fire_all(int n);
void clear_tickers(void);

typedef int binary_fn(int a, int b);
int fold(binary_fn* f, int count);
binary_fn* subtraction(void);
void run_on_thread(tick_fn f, int times);

typedef double (*mixed_fn)(bool flag, signed char a, unsigned short b, float c, long long d,
                           double e, const char* text);
double call_mixed(mixed_fn f);
typedef signed char (*narrow_fn)(void);
int call_narrow(narrow_fn f);
int call_spelled_out(int (*op)(int, int));
int each(int (*visit)(int, void*), void* context);

struct Driver {
  int (*poll)(void*);
};
void install(struct Driver* d);
int poll_now(void);

struct Hooks {
  const char* (*title)();
};
int title_length(const struct Hooks* hooks);

typedef struct {
  float x, y;
  int id;
} Small;
typedef struct {
  double values[6];
} Large;
typedef union {
  float real;
  int whole;
} Either;
typedef Small (*small_fn)(Small small, Large large, Either either, double _Complex z);
typedef Large (*large_fn)(int seed);
float call_small(small_fn f);
double call_large(large_fn f);
large_fn native_large(void);

typedef void (*wide_fn)(long double);
bool is_null(wide_fn f);
