#define LIMIT 8
#define TWICE(x) ((x) * 2)

typedef struct span_s {
  int start;
  unsigned is_open : 1;
} Span;

typedef int (*visit_fn)(int value);

int atoi(const char* text);

static inline Span span_from(int start) {
  Span span = {start, 1};
  return span;
}

static inline float first_of(const float* values) { return values[0]; }
