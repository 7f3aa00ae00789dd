#pragma once

#include <cstdlib>
#include <functional>
#include <list>
#include <optional>
#include <variant>

#include "keeping.h"

struct Frame {
  Res res{7};
};
inline Frame* frame_alloc() { return new Frame; }
inline int frame_open(bool works, Frame** frame, const char** message) {
  *message = "done";
  if (works) *frame = new Frame;
  return works ? 0 : 1;
}
inline void frame_free(Frame** frame) {
  delete *frame;
  *frame = nullptr;
}
inline Frame* many(int count) { return new Frame[count]; }

struct Token;
inline Token* token_new() { return static_cast<Token*>(std::malloc(1)); }
inline bool token_is_set(Token* token) { return token != nullptr; }
inline void token_free(Token* token) { std::free(token); }

struct Shape {
  virtual ~Shape() = default;
};
struct Circle : Shape {
  double radius() const { return sizes[0]; }
  double sizes[4] = {2};
};
inline Shape* make_shape() { return new Circle; }

inline int news = 0;
inline int deletes = 0;
struct Pooled {
  static void* operator new(std::size_t size) {
    ++news;
    return std::calloc(1, size);
  }
  static void operator delete(void* memory) {
    ++deletes;
    std::free(memory);
  }
  int value;
};
inline Pooled* fresh_pooled() { return new Pooled{6}; }
inline Pooled pooled_value() { return {5}; }

struct Policy {};
struct Padded {
  Padded() {}
  long wide = 0;
  char narrow = 0;
};
struct Packed {
  [[no_unique_address]] Policy policy;
  [[no_unique_address]] Padded padded;
  char after = 0;
};

struct Item {
  std::string name = std::string(40, 'a');
  int id = 0;
};
struct Box {
  std::vector<Item> items;
  std::vector<int> numbers;
  std::list<int> list;
  std::map<int, Item> map;
  std::optional<Item> optional;
  std::variant<Item, Frame> variant;
};

inline void take_two(std::unique_ptr<Item>, std::unique_ptr<Item>) {}
inline void take_and_share(std::unique_ptr<Item>, std::shared_ptr<Item>) {}
inline void take_holder(std::unique_ptr<Holder>) {}
