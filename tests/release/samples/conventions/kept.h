#include <vector>

inline int most() { return INT_MAX; }
inline const char* rest(const char* text) { return text + 1; }
inline void bump(int** value) { ++**value; }
inline void run(void (*hook)(int**)) { (void)hook; }

struct Dot {
  int size = 3;
};
inline int draw(const Dot& dot = Dot(), int times = 1) { return dot.size * times; }
inline int count(const std::vector<Dot>& dots) { return static_cast<int>(dots.size()); }

struct Packet {
#define KEY 1
  int flags;
};
typedef struct Packet Message;
inline int flags_of(Message* message) { return message->flags; }

struct Box {
  Box(int) {}
  Box(int, int) {}
};

#define TAG(a, b) ((a) * 256 + (b))
#define END TAG(1, 2)

#define EXPORTS_AS(name)
EXPORTS_AS(total) inline int sum() { return 5; }

#define BOOL int
inline BOOL is_odd(int number) { return number % 2; }
