inline int triple(int value) { return 3 * value; }
inline int stays_static(void) { return 1; }
