int from_archive(int value) { return value + 1; }
