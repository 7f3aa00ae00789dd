#ifndef LIBND4J_HELPERS_OPARGSHOLDER_H
#define LIBND4J_HELPERS_OPARGSHOLDER_H

#include <vector>

#include "array/NDArray.h"

namespace sd {

/** The inputs and arguments of an op call, kept together to be run later or by several ops. */
class ND4J_EXPORT OpArgsHolder {
 public:
  explicit OpArgsHolder(const std::vector<NDArray>& inputs, const std::vector<double>& tArgs = {},
                        const std::vector<Nd4jLong>& iArgs = {},
                        const std::vector<bool>& bArgs = {})
      : inputs_(inputs), reals_(tArgs), integers_(iArgs), flags_(bArgs) {}

  const std::vector<NDArray>& getInArrs() const { return inputs_; }
  const std::vector<double>& getTArgs() const { return reals_; }
  const std::vector<Nd4jLong>& getIArgs() const { return integers_; }
  const std::vector<bool>& getBArgs() const { return flags_; }

 private:
  std::vector<NDArray> inputs_;
  std::vector<double> reals_;
  std::vector<Nd4jLong> integers_;
  std::vector<bool> flags_;
};

}  // namespace sd

#endif
