#include <algorithm>
#include <deduce/error.hpp>
#include <utility>

#include "words/say.hpp"

namespace deduce {

Error::Error(ErrorCode code, const Message& message, ErrorPlace place)
    : std::runtime_error(message), code_(code), message_(message), place_(std::move(place)) {
  const std::vector<Piece>& pieces = message_.wording().pieces;
  const auto named = std::ranges::find(pieces, Role::option, &Piece::role);
  const bool of_options = code == ErrorCode::bad_option || code == ErrorCode::option_conflict;
  if (of_options && place_.option.empty() && named != pieces.end()) place_.option = named->text;
}

Error Error::within(const Message& context, const ErrorPlace& outer) const {
  // Whoever leaves out the line's number leaves out its colon too.
  const Role joint = outer.line > 0 ? Role::line : Role::text;
  return {code_,
          context.empty()
              ? message_
              : say("{}{}{}", context, Message(Wording{.pieces = {{joint, ": "}}}), message_),
          {.option = place_.option.empty() ? outer.option : place_.option,
           .word = place_.word.empty() ? outer.word : place_.word,
           .turn = place_.turn == 0 ? outer.turn : place_.turn,
           .line = place_.line == 0 ? outer.line : place_.line}};
}

}  // namespace deduce
