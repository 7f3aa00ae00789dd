int geo_area(int width, int height) { return width * height; }
