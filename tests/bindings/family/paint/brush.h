inline int brush_width(void) { return 5; }
