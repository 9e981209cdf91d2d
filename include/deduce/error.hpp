#pragma once

#include <stdexcept>

namespace deduce {

/// Bad input or options. `what()` names the place, the cause and the fix, in words for a player.
/// It calls options by the command's flags, such as `--length`. It may quote the input, so escape
/// it before it goes to a terminal or a page.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace deduce
