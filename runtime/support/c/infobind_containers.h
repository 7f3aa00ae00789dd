// Internal: container operations, with checks where C++ leaves a mistake undefined.
#ifndef INFOBIND_CONTAINERS_H
#define INFOBIND_CONTAINERS_H

#include "infobind_objects.h"

#pragma GCC visibility push(hidden)
namespace infobind {

template <class Container>
auto at(Container& container, unsigned long long index) -> decltype(container[0]) {
  if (index >= container.size()) fail_index(index, container.size());
  return container[index];
}

template <class Container>
Container& filled(Container& container) {
  if (container.empty()) fail(INFOBIND_NO_ELEMENT, "the container is empty");
  return container;
}

template <class Optional>
auto value_of(Optional& optional) -> decltype(*optional) {
  if (!optional) fail(INFOBIND_NO_ELEMENT, "there is no value");
  return *optional;
}

template <class T>
T& alternative(T* held) {
  if (held == nullptr) fail(INFOBIND_NO_ELEMENT, "the variant holds another type");
  return *held;
}

template <class Container>
typename Container::value_type pop_back(Container& container) {
  typedef typename Container::value_type Element;
  Element last(static_cast<Element&&>(filled(container).back()));
  container.pop_back();
  return last;
}

template <class Map, class Key>
typename Map::mapped_type& existing(Map& map, const Key& key) {
  const auto found = map.find(key);
  if (found == map.end()) fail(INFOBIND_NO_ELEMENT, "the map has no such key");
  return found->second;
}

template <class Map, class Key, class Value>
void put(Map& map, Key&& key, Value&& value) {
  const auto found = map.find(key);
  if (found == map.end()) {
    map.emplace(static_cast<Key&&>(key), static_cast<Value&&>(value));
  } else {
    found->second = static_cast<Value&&>(value);
  }
}

// An iterator that knows where its container ends.
template <class Container>
struct cursor {
  Container* container;
  typename Container::iterator place;

  typename Container::iterator& element() {
    if (place == container->end()) fail(INFOBIND_NO_ELEMENT, "the iterator is at the end");
    return place;
  }

  cursor& of(const Container& expected) {
    if (container != &expected) fail(INFOBIND_NO_ELEMENT, "the iterator is another container's");
    return *this;
  }

  bool equals(const cursor& other) const {
    return container == other.container && place == other.place;
  }
};

template <class Container>
cursor<Container> cursor_at(Container& container, typename Container::iterator place) {
  return {&container, place};
}

// The rest serves checks=all. An int argument prefers its overload to those with long and "...".
template <class T>
bool lies_in(const T& object, const void* address) {
  return (unsigned long long)address - (unsigned long long)__builtin_addressof(object) < sizeof(T);
}

template <class Vector>
auto has_element(Vector& vector, const void* address, long long, int)
    -> decltype(vector.data() != nullptr) {
  const unsigned long long offset = (unsigned long long)address - (unsigned long long)vector.data();
  return offset < vector.size() * sizeof(*vector.data());
}

template <class Container>
auto has_element(Container& container, const void* address, long long, long)
    -> decltype(container.begin() != container.end()) {
  for (const auto& element : container) {
    if (lies_in(element, address)) return true;
  }
  return false;
}

template <class Optional>
auto has_element(Optional& optional, const void*, long long, int)
    -> decltype(optional.has_value()) {
  return optional.has_value();
}

template <class Variant>
auto has_element(Variant& variant, const void*, long long alternative, int)
    -> decltype(variant.valueless_by_exception()) {
  return static_cast<long long>(variant.index()) == alternative;
}

template <class Container>
void* find_element(void* container, long long address, long long alternative, infobind_error*) {
  Container& searched = *static_cast<Container*>(container);
  return has_element(searched, (const void*)address, alternative, 0) ? container : nullptr;
}

template <class Vector>
auto has_place(Vector& vector, typename Vector::iterator place, int)
    -> decltype(vector.capacity() != 0) {
  return !(place < vector.begin()) && !(vector.end() < place);
}

template <class Container>
bool has_place(Container& container, typename Container::iterator place, long) {
  auto own = container.begin();
  while (own != place && own != container.end()) ++own;
  return own == place;
}

template <class Container>
void* find_cursor(void* container, long long address, long long, infobind_error*) {
  const auto& sought = *reinterpret_cast<const cursor<Container>*>(address);
  return has_place(*static_cast<Container*>(container), sought.place, 0) ? container : nullptr;
}

}  // namespace infobind
#pragma GCC visibility pop

#endif
