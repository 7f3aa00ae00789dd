#include <memory>
#include <optional>
#include <string>

struct Seat {
  int row;
};

inline std::string greet(const std::string& name) { return "hello " + name; }
inline std::shared_ptr<Seat> book(int row) { return std::make_shared<Seat>(Seat{row}); }
inline std::optional<int> row_of(std::shared_ptr<Seat> seat) { return seat->row; }
