#include "callbacks.h"

#include <pthread.h>
#include <string.h>

enum { MOST_TICKERS = 20000 };
static tick_fn tickers[MOST_TICKERS];
static int ticker_count;
static struct Driver driver;

void add_ticker(tick_fn f) { tickers[ticker_count++] = f; }
void fire_all(int n) {
  for (int i = 0; i < ticker_count; i++) tickers[i](n);
}
void clear_tickers(void) { ticker_count = 0; }

int fold(binary_fn* f, int count) {
  int value = 0;
  for (int i = 1; i <= count; i++) value = f(value, i);
  return value;
}
static int subtract(int a, int b) { return a - b; }
binary_fn* subtraction(void) { return subtract; }

typedef struct {
  tick_fn tick;
  int times;
} job;

static void* run_job(void* argument) {
  const job* work = argument;
  for (int i = 0; i < work->times; i++) work->tick(i);
  return NULL;
}
void run_on_thread(tick_fn f, int times) {
  job work = {f, times};
  pthread_t thread;
  pthread_create(&thread, NULL, run_job, &work);
  pthread_join(thread, NULL);
}

double call_mixed(mixed_fn f) { return f(true, -2, 65535, 0.5F, 1LL << 40, 0.25, "text"); }
int call_narrow(narrow_fn f) { return f(); }
int call_spelled_out(int (*op)(int, int)) { return op(7, 2); }
int each(int (*visit)(int, void*), void* context) { return visit(1, context) + visit(2, context); }

void install(struct Driver* d) { driver = *d; }
int poll_now(void) { return driver.poll(NULL); }
int title_length(const struct Hooks* hooks) { return (int)strlen(hooks->title()); }

float call_small(small_fn f) {
  const Small result = f((Small){1, 2, 3}, (Large){{0, 0, 0, 0, 0, 4}}, (Either){.whole = 5},
                         __builtin_complex(6.0, 7.0));
  return result.x + result.y + (float)result.id;
}
double call_large(large_fn f) { return f(8).values[5]; }
static Large make_large(int seed) { return (Large){{0, seed}}; }
large_fn native_large(void) { return make_large; }
bool is_null(wide_fn f) { return f == NULL; }
