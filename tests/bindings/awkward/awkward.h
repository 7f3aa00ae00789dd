/* Unusual declarators, and names that the generated code needs for itself. */
#pragma once
#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>
#include <wchar.h>
int nonline_def(int x) { return x + 1; }
int defined_var = 4;
typedef struct {
  int a;
} A, *PA, **PPA;
typedef struct {
  int q;
}* OnlyPtr;
typedef union {
  int i;
  float f;
} U;
typedef enum { E0, E1 = 1u << 31 } E;
typedef enum __attribute__((packed)) { P0, P1 } PE;
typedef int Arr3[3];
typedef A AArr[2];
typedef void Fn(int);
typedef Fn* FnP;
typedef FnP (*Maker)(Fn f, FnP* out, void (*inner)(void (*)(int)));
typedef float v4 __attribute__((vector_size(16)));
struct Empty {};
struct Big {
  PE pe;
  E e : 32;
  enum { X1, X2 } anon;
  enum { Y1, Y2 } anonbf : 2;
  Arr3 arr;
  AArr aa;
  FnP fns[2];
  Fn* f;
  struct {
    int z;
  }* anonptr;
  v4 vec;
  v4 vecs[2];
  void* ptrs[2][2];
  int (*parr)[3];
  wchar_t w[4];
  FILE* file;
  struct tm t;
  jmp_buf jb;
  const A ca;
  long double lds[2];
  float _Complex zs[2];
  volatile int vi[2];
  struct Big* self;
  struct Undefined* und;
  union {
    struct {
      int n;
    } s;
    char raw[4];
  } un[2];
  int value;
  int i;
  int this_;
  int _;
  int $d;
  int self2 : 1;
  int sizeof_;
  int toString;
  int getClass;
  int isNull;
  int zero[0];
};
struct {
  int gx;
  struct {
    char c[3];
  } in[2];
  unsigned bf : 3;
} anon_global;
extern struct Undefined undefined_global;
extern FnP global_cb;
extern int (*global_fns[4])(void);
extern const char* const names[];
static const double kPi = 3.14;
static const char kName[] = "nm";
static const A kA = {7};
static inline int takes(PA p, PPA pp, OnlyPtr o, Arr3 a, AArr aa, U u, E e, PE pe, jmp_buf j, Fn f,
                        const v4* v) {
  return a[2] + u.i;
}
static inline void (*getfn(int i))(int) { return 0; }
static inline A* const* weird(const volatile int* const p, char*** ppp, FnP* fpp, void** vpp) {
  return 0;
}
static inline struct Empty empty(struct Empty e) { return e; }
static inline v4 vecf(v4 v) { return v; }
static inline int (*arrret(void))[3] {
  static int x[3] = {1, 2, 3};
  return &x;
}
static inline void noargs() {}
static inline int same_names(int result, int error, int value, int failed, int target, int stage,
                             int arg0, int, int self) {
  return result;
}
static inline int main_(int java, int org, int Glue, int String, int Pointer) { return java; }
static inline wchar_t wc(const wchar_t* s) { return s[0]; }
static inline int var(int yield) { return yield; }
static inline int yield(int record) { return record; }
struct record {
  int var;
};
struct a {
  int x;
};
struct T {
  int x;
};
struct Object {
  int x;
};
struct Override {
  int x;
};
struct Deprecated {
  int x;
};
struct Layout {
  int x;
};
struct Deallocator {
  int x;
};
struct IntPointer {
  int y;
};
__attribute__((deprecated)) static inline int old(struct Deallocator* d, struct IntPointer* q,
                                                  int* p) {
  return 1;
}
struct Rec {
  struct Rec (*clone)(struct Rec);
  int (*Rec)(void);
};
#define WIDE L"wide"
#define NUL NULL
#define NEG -1
#define CH '\n'
#define BIGU 18446744073709551615ULL
#define LD 1.5L
#define NANV __builtin_nan("")
#define ENUMV E1
#define CAST ((uint8_t)200)
#define EMPTYSTR ""
#define VOIDEXPR ((void)0)
#define size 5
#define key 7
#define failed 9
#define message 1
#define BINDING 3
#define Glue 4
struct Bytes {
  int x;
};
#define STRX(x) #x
#define VER STRX(1.2)
#define TERN (1 ? "a" : "b")
#define OFFS offsetof(struct Big, value)
#define NULP nullptr
