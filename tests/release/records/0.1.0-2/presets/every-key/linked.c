int linked(void) { return 6; }
