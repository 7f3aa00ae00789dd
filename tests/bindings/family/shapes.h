#pragma once

typedef struct shape {
  int sides;
} shape;
typedef int (*shape_visitor)(shape* s);

int shapes_count_call(void);
