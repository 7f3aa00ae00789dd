#pragma once

#include <string>
#include <vector>

// Each returns whether its object was still alive after the pause.
struct Part {
  bool outlasts(int microseconds) const;
};

class Whole {
 public:
  Whole();
  Whole(const Whole& other);
  ~Whole();
  bool outlasts(int microseconds) const;
  Part& reference();
  Part* pointer();

  Part field;
};

class Holder {
 public:
  explicit Holder(const Whole* whole) : whole_(whole) {}
  bool outlasts(int microseconds) const { return whole_->outlasts(microseconds); }

 private:
  const Whole* whole_;
};

bool argument_outlasts(const Whole& whole, int microseconds);
int wholes_alive();

// Its size says nothing of the memory that it holds.
class Image {
 public:
  explicit Image(int bytes) : pixels_(bytes, 1) {}

 private:
  std::vector<char> pixels_;
};

struct Block {
  Block();
  char bytes[1 << 20];
};

class Listener {
 public:
  virtual ~Listener();
  virtual std::string reply(const std::string& text) = 0;
};

typedef int (*text_fn)(const char* text);

// These call back `times` times without returning to Java, and add up the results.
long long tell(Listener& listener, int times);
long long tell_function(text_fn function, int times);

// Throws an exception whose destructor calls `farewell`.
void refuse_and_call(text_fn farewell);

int sum(const int* values, int count);
void refuse(const char* reason);
long long malloc_bytes();
// The most memory that the process has held.
long long peak_bytes();
