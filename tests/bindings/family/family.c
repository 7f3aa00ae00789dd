#include "shapes.h"

int shapes_count_call(void) {
  static int calls;
  return ++calls;
}
