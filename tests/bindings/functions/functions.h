/* A C library's header without extern "C" guards. */
#pragma once
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

int add(int a, int b);
static inline int add_twice(int a, int b) { return add(add(a, b), b); }
unsigned char next_byte(unsigned char value);
int64_t widen(int8_t a, uint8_t b, int16_t c, uint16_t d, int32_t e, uint32_t f);
bool negate(bool value);
long double halve(long double value);
double mix(float a, double b, int c, float d, long e, int f, int g, int h, int i, double j);

size_t byte_length(const char* text);
const char* echo(const char* text);
const char* greeting(void);
char* upper(char* text);
const char* skip_word(const char* text);

float total(const float* values, size_t count);
void scale(float* values, size_t count, float factor);
void add_into(const int* a, const int* b, int* sum, int count);
void mark_both(int* first, int* second);
void scribble(const int* values);
int* second(int* values);
int trace(int matrix[2][2]);
void sizes(size_t* size, long* number, int64_t* wide, bool* flag);
int first_byte(const void* data);
int must_exist(const int* value) __attribute__((nonnull));

typedef struct counter counter;
typedef void* cookie;
int counter_open(int start, counter** out);
int counter_next(counter* c);
void counter_close(counter* c);
cookie make_cookie(long value);
long read_cookie(cookie c);

void last_error(char** out);
void version_text(const char** out);
long parse_number(const char* text, const char** rest);
size_t joined_length(const char* const* words);

int count_arguments(int count, ...);
int sum_list(int count, va_list list);

double _Complex multiply(double _Complex a, double _Complex b);
float _Complex conjugate(float _Complex z);

/* libc has symbols of these names too. */
long double advance(long double value);
int step(int value);
int wait(int native, int final);
int renamed_symbol(void) __asm__("other_name");
#define add_alias add

int never_defined(void);
static inline int uses_never_defined(void) { return never_defined(); }
__int128 too_wide(void);

extern int hits;
extern const double ratio;
extern const char banner[];
extern short table[2][3];
extern const char* label;
extern volatile int ticks;
extern __thread int per_thread;
int read_hits(void);
size_t label_length(void);
