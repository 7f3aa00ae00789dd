namespace kit {
inline int level = 3;
inline void skip(const char*& text) { ++text; }
}  // namespace kit
