#include <deduce/error.hpp>
#include <utility>

namespace deduce {

Error::Error(ErrorCode code, const std::string& message, ErrorPlace place)
    : std::runtime_error(message), code_(code), place_(std::move(place)) {}

Error Error::within(std::string_view context, const ErrorPlace& outer) const {
  return {code_,
          context.empty() ? what() : std::string(context) + ": " + what(),
          {.option = place_.option.empty() ? outer.option : place_.option,
           .word = place_.word.empty() ? outer.word : place_.word,
           .turn = place_.turn == 0 ? outer.turn : place_.turn,
           .line = place_.line == 0 ? outer.line : place_.line}};
}

}  // namespace deduce
