#pragma once
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define RULES_API __attribute__((visibility("default")))
#define OLD_API
#define MAKE(name) \
  inline int name(void) { return 1; }

inline int hidden(void) { return 0; }
struct Secret {
  int key;
};
inline int uses_secret(struct Secret* secret) { return secret->key; }
struct Pair {
  int first, second;
};
enum { SHOWN_VALUE, HIDDEN_VALUE };
MAKE(alpha)
MAKE(beta)
inline int internal_detail(void) { return 0; }
inline int internal_but_public(void) { return 5; }
// begin private
inline int in_range(void) { return 0; }
// end private
inline int dropped_line(void) { return 0; }

#define BUILT_IN 1
#ifdef BUILT_IN
inline int with_built_in(void) { return 0; }
#endif
#ifdef FEATURE
inline int parser_only(void) { return 0; }
#endif
#if LEVEL < 3 /* a comment */
#define MODE 1
#else
#define MODE 2
#endif
inline int level(void) { return LEVEL; }
#define BUFFER_SIZE 16
#define DOUBLE_BUFFER (2 * BUFFER_SIZE)
#define NOISE 1

OLD_API RULES_API inline int outdated(void) { return 1; }
inline int marked(void) { return 1; }

typedef uint32_t index_t;
typedef int truth;
typedef struct {
  uint16_t bits;
} half;
typedef void* token;
typedef uintptr_t raw_address;
typedef char text_t;
inline index_t last_index(void) { return UINT32_MAX; }
inline truth invert(truth value) { return value != 0 ? 0 : 7; }
inline int second_bits(const half* values) { return values[1].bits; }
inline token next_token(token t) { return (char*)t + 1; }
inline int read_raw(raw_address where) { return *(int*)where; }
inline const text_t* motto(void) { return "less"; }
typedef int cell_t;
typedef float weight_t;
inline cell_t* cells_from(cell_t* cells, int start) { return cells + start; }
inline weight_t* next_weight(weight_t* weights) { return weights + 1; }
inline text_t* copy_label(const char* text) { return strdup(text); }
struct Labelled {
  const text_t* label;
};
typedef struct {
  float x;
} vec_f32;
typedef struct {
  double x;
} vec_f64;

inline int old_name(void) { return 8; }
#define OLD_CONSTANT 9
struct Sealed {
  int value;
};
inline struct Sealed make_sealed(void) { return {3}; }
struct Bean {
  int width;
};

static int live_resources;
typedef struct Resource Resource;
typedef struct Shared Shared;
static inline Resource* resource_new(void) {
  live_resources++;
  return (Resource*)malloc(1);
}
static inline void resource_free(Resource* resource) {
  live_resources--;
  free(resource);
}
static inline Resource* owned_new(void) { return resource_new(); }
inline Shared* shared_at(long address) { return (Shared*)address; }
inline char* copy_text(const char* text) { return strdup(text); }

#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define SMALL 1
#define AT_LOAD (LEVEL * 10)
#define AT_COMPILE_TIME 11

inline float pinned_axpy(int n, const float* x, float* y) {
  for (int i = 0; i < n; i++) y[i] += x[i];
  return y[0];
}
