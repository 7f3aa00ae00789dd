#ifndef LIBND4J_SYSTEM_ERROR_H
#define LIBND4J_SYSTEM_ERROR_H

#include <stdexcept>
#include <string>

#include "system/dll.h"
#include "system/pointercast.h"

namespace sd {

/** What the C++ API throws for bad input. The message names the op, the cause and the shapes. */
class ND4J_EXPORT Error : public std::runtime_error {
 public:
  Error(Nd4jStatus status, const std::string& message)
      : std::runtime_error(message), status_(status) {}

  /** The code that NativeOps.h reports for the same failure. */
  Nd4jStatus status() const { return status_; }

 private:
  Nd4jStatus status_;
};

}  // namespace sd

#endif
