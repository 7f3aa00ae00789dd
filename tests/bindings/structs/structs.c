#define WITH_FASTPATH
#include "structs.h"

#include <string.h>

point origin = {1, 2};

point point_add(point a, point b) { return (point){a.x + b.x, a.y + b.y}; }
segment_t make_segment(int length) { return (segment_t){{0, 0}, {length, 0}}; }
int sum_x(const point* points, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++) sum += points[i].x;
  return sum;
}
long seconds(struct timeval time) { return time.tv_sec; }
double sum_scalars(const Scalars* s) {
  return (double)(s->flag + s->small + s->medium + s->wide + s->changing + s->limit + s->put) +
         s->single + s->twice + (double)s->extended + __imag__ s->z;
}
unsigned long long frame_sum(struct Frame frame) {
  return (unsigned long long)frame.a + frame.b + frame.c;
}
int64_t packed_value(const struct Packed* p) { return p->value; }
float warp_v(const struct Warp* warp, int i, int j) { return warp->cell[i][j].v; }
size_t label_bytes(const struct Table* table) {
  return strlen(table->labels[1]) + strlen(table->words[1]);
}
int list_sum(const struct Node* node) {
  return node == NULL ? 0 : node->value + list_sum(node->next);
}
int engine_id(const struct Engine* engine) { return engine->id; }
int probe(struct probe* p) { return p->reading; }
size_t string_size(struct String* Fields, struct Pointer* Stage, const char* Glue) {
  return (size_t)Fields->Glue + strlen(Stage->text) + strlen(Glue);
}
