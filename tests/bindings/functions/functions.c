#include "functions.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct counter {
  int value;
};

int hits = 3;
const double ratio = 0.5;
const char banner[] = "hello";
short table[2][3] = {{1, 2, 3}, {4, 5, 6}};
const char* label = "first";
volatile int ticks = 9;
__thread int per_thread = 1;

int add(int a, int b) { return a + b; }
unsigned char next_byte(unsigned char value) { return value + 1; }
int64_t widen(int8_t a, uint8_t b, int16_t c, uint16_t d, int32_t e, uint32_t f) {
  return (int64_t)a + b + c + d + e + f;
}
bool negate(bool value) { return !value; }
long double halve(long double value) { return value / 2; }
double mix(float a, double b, int c, float d, long e, int f, int g, int h, int i, double j) {
  return a + b + c + d + (double)e + f + g + h + i + j;
}

size_t byte_length(const char* text) { return text == NULL ? (size_t)-1 : strlen(text); }
const char* echo(const char* text) { return text; }
const char* greeting(void) { return "h\xC3\xA9 \xF0\x9F\x98\x80"; }
char* upper(char* text) {
  for (char* at = text; *at != '\0'; at++) *at = (char)toupper(*at);
  return text;
}
const char* skip_word(const char* text) { return strchr(text, ' ') + 1; }

float total(const float* values, size_t count) {
  float sum = 0;
  for (size_t i = 0; i < count; i++) sum += values[i];
  return sum;
}
void scale(float* values, size_t count, float factor) {
  for (size_t i = 0; i < count; i++) values[i] *= factor;
}
void add_into(const int* a, const int* b, int* sum, int count) {
  for (int i = 0; i < count; i++) sum[i] = a[i] + b[i];
}
void mark_both(int* first, int* second) {
  *first = 1;
  *second = 2;
}
void scribble(const int* values) { *(int*)values = -1; }
int* second(int* values) { return values + 1; }
int trace(int matrix[2][2]) { return matrix[0][0] + matrix[1][1]; }
void sizes(size_t* size, long* number, int64_t* wide, bool* flag) {
  *size = 1;
  *number = -2;
  *wide = INT64_MIN;
  *flag = true;
}
int first_byte(const void* data) { return *(const unsigned char*)data; }
int must_exist(const int* value) { return *value; }

int counter_open(int start, counter** out) {
  *out = malloc(sizeof(counter));
  (*out)->value = start;
  return 0;
}
int counter_next(counter* c) { return ++c->value; }
void counter_close(counter* c) { free(c); }
cookie make_cookie(long value) { return (cookie)value; }
long read_cookie(cookie c) { return (long)c; }

void last_error(char** out) {
  static char message[] = "disk full";
  *out = message;
}
void version_text(const char** out) { *out = "1.2"; }
long parse_number(const char* text, const char** rest) { return strtol(text, (char**)rest, 10); }
size_t joined_length(const char* const* words) {
  size_t length = 0;
  for (; *words != NULL; words++) length += strlen(*words);
  return length;
}

int count_arguments(int count, ...) {
  va_list list;
  va_start(list, count);
  while (va_arg(list, void*) != NULL) count++;
  va_end(list);
  return count;
}
int sum_list(int count, va_list list) { return count == 0 ? 0 : va_arg(list, int); }

double _Complex multiply(double _Complex a, double _Complex b) { return a * b; }
float _Complex conjugate(float _Complex z) { return __builtin_conjf(z); }

long double advance(long double value) { return value + 1; }
int step(int value) { return value + 100; }
int wait(int native, int final) { return native - final; }
int renamed_symbol(void) { return 77; }

int read_hits(void) { return hits; }
size_t label_length(void) { return strlen(label); }
