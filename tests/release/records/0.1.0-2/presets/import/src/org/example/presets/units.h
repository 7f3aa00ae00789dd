#pragma once

typedef struct {
  int metres;
} length_t;
