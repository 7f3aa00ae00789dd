// What Shop.java binds by hand.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace shop {

enum class Size : short { Small = 1, Large = 2 };

inline Size combine(Size a, Size b) { return Size(short(a) | short(b)); }

inline int opened = 9;
inline int limit() { return SHOP_LIMIT; }

struct Item {
  struct Tag {
    int code = 7;
  };

  explicit Item(int cents = 1) : price(cents) { ++alive; }
  Item(const Item& other) : price(other.price), name(other.name) { ++alive; }
  Item& operator=(const Item&) = default;
  ~Item() { --alive; }
  static int count() { return alive; }

  char flag = 0;
  int price;
  std::string name;
  Tag tag;
  Tag spares[2];

 private:
  static inline int alive = 0;
};

inline Item* same(Item* item) { return item; }
inline int price_of(const Item& item) { return item.price; }
inline long owners(const std::shared_ptr<Item>& item) { return item.use_count(); }
inline void restock(std::unique_ptr<Item>* item) { *item = std::make_unique<Item>(30); }
inline void double_all(std::vector<unsigned>* numbers) {
  for (unsigned& number : *numbers) number *= 2;
}
inline std::optional<int> half(std::optional<int> number) {
  return number && *number % 2 == 0 ? std::optional(*number / 2) : std::nullopt;
}
inline std::wstring reversed(const std::wstring& text) { return {text.rbegin(), text.rend()}; }
inline const char16_t* rest(const char16_t* text) { return text + 1; }
inline int first_byte(const void* data) { return *static_cast<const char*>(data); }
inline void fill(int* numbers, int count) { std::fill_n(numbers, count, count); }
inline void fail() { throw std::runtime_error("sold out"); }

inline int visit(int (*visitor)(int*)) {
  int number = 5;
  const int result = visitor(&number);
  return result + number;
}
inline std::string greet(const std::function<std::string(std::string)>& greeter) {
  return greeter("Ada") + "!";
}

// It has no virtual method, and so does not lie at the start of a class that has one.
struct Badge {
  int number = 11;
};

struct Clerk : Badge {
  virtual ~Clerk() = default;
  virtual long charge(long cents) const { return cents; }
  virtual long charge(const Item& item) const { return item.price; }
  virtual std::string answer(const std::string& question) = 0;
};

struct Trainee : Clerk {
  long charge(long cents) const override { return cents + 1; }
  using Clerk::charge;
  std::string answer(const std::string&) override { return "no idea"; }
};

inline long checkout(const Clerk& clerk) { return clerk.charge(100) + clerk.charge(Item(5)); }
inline std::string ask(Clerk* clerk) { return clerk->answer("why"); }

}  // namespace shop
