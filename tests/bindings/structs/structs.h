#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/time.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct point_s {
  int x, y;
} point;

struct segment {
  point from;
  point to;
};
typedef struct segment segment_t;

point point_add(point a, point b);
segment_t make_segment(int length);
int sum_x(const point* points, int count);
long seconds(struct timeval time);

typedef struct {
  bool flag;
  int8_t small;
  uint16_t medium;
  long wide;
  float single;
  double twice;
  long double extended;
  double _Complex z;
  const int fixed;
  volatile int changing;
  int limit;
  int put;
} Scalars;
double sum_scalars(const Scalars* s);

union Word {
  uint32_t whole;
  uint8_t bytes[4];
  float real;
};

struct Frame {
  unsigned a : 20;
  unsigned char b : 6;
  unsigned long long c : 40;
  int : 3;
  int negative : 4;
};
unsigned long long frame_sum(struct Frame frame);

struct __attribute__((packed)) Packed {
  char tag;
  int64_t value;
};
int64_t packed_value(const struct Packed* p);

struct __attribute__((aligned(256))) Aligned {
  int value;
};

struct Variant {
  int kind;
  union {
    int number;
    struct {
      short low, high;
    };
  };
  struct {
    int depth;
    unsigned mode : 2;
  } u;
};

struct Warp {
  struct {
    float u, v;
  } cell[4][4];
};
float warp_v(const struct Warp* warp, int i, int j);

struct Table {
  char name[8];
  int grid[2][3];
  point corners[2];
  const char* labels[2];
  char** words;
};
size_t label_bytes(const struct Table* table);

struct Node {
  struct Node* next;
  int value;
};
int list_sum(const struct Node* node);

struct Message {
  int length;
  short data[];
};

struct Engine {
#ifdef WITH_FASTPATH
  void* fast;
#endif
#ifdef PARSER_ONLY
  char padding[100];
#endif
  int id;
};
int engine_id(const struct Engine* engine);

/* A struct and a function may share a name, and a macro may be named like a member. */
struct probe {
  struct {
    int reading;
  } inner;
};
#define reading inner.reading
int probe(struct probe* p);

/* Names that the generated Java needs for itself. */
struct String {
  int Glue;
};
struct Pointer {
  const char* text;
};
size_t string_size(struct String* Fields, struct Pointer* Stage, const char* Glue);

extern point origin;

#ifdef __cplusplus
}
#endif
