// NativeOps.h includes this header, which has no guard and is listed after it.
inline int rankOf(const long long* shapeInfo) { return static_cast<int>(shapeInfo[0]); }
