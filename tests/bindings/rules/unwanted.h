inline int from_unwanted(void) { return 0; }
