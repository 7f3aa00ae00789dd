int bound(void);
int renamed(int* values);
int renamed(unsigned* values);
int skipped(void);
