// Internal: the stream that operator<< writes to for toString(). Valid as C++11. It is a file of
// its own so that <sstream> cannot clash with the bound headers.
#include <sstream>

#include "infobind_objects.h"

namespace infobind {

infobind_box* box_printed(void (*print)(void* stream, void* object), void* object) {
  std::ostringstream stream;
  print(static_cast<std::ostream*>(&stream), object);
  return text::box(stream.str());
}

}  // namespace infobind
