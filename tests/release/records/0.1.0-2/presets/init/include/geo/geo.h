#define GEO_UNIT UNIT

int geo_area(int width, int height);
