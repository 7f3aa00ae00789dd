#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace infobind {

// Where an object has things of one type.
struct Spot {
  enum class Count { One, Several, Growing };

  Count count = Count::One;
  // Among its own bytes, and in memory that it owns.
  bool is_inline = false;
  bool is_on_heap = false;
  // Of pointers: whether any is to const, and any of a growing number.
  bool has_const = false;
  bool has_growing_const = false;

  // Becomes the spot of both.
  void add(const Spot& other);
};

// What an object consists of and can point to, through members of any access. Types go by keys: a
// record's is its canonical spelling.
struct Reach {
  // Its own type and those of its bases.
  std::set<std::string> selves;
  // What its members are, at any depth, with the contents of containers and smart pointers.
  std::map<std::string, Spot> parts;
  // What the pointers, references and views among those refer to.
  std::map<std::string, Spot> pointees;
  // The parts and pointees of those in turn.
  std::set<std::string> distant;
  // Some of it is hidden, as behind a void* or a class that is only declared.
  bool is_opaque = false;
};

inline bool can_point(const Reach& reach) { return reach.is_opaque || !reach.pointees.empty(); }

// Numbers of one width share a key, as code casts between char and uint8_t.
std::string number_key(bool is_floating, int64_t size);
constexpr const char* kVoidKey = "void";
constexpr const char* kPointerKey = "pointer";

}  // namespace infobind
