#pragma once

#include <deduce/reporting.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

enum class Role {
  text,     ///< Deduce's own words
  value,    ///< a number, a name or a quotation from the input
  option,   ///< an option's name in a request, such as `max_guesses`
  command,  ///< a verb or a notation that only the command has
  line,     ///< says which line of the input is meant
  pause,    ///< ends a clause; the clauses after the first give advice
  aside,    ///< words that may give the secret away
};

/// A stretch of a message.
struct Piece {
  Role role = Role::text;
  text::Plain text;
  std::vector<std::string> names =
      {};                    ///< the guesses in an aside, if it has no other word (not in reports)
  std::string instead = {};  ///< stands for an aside that is hidden (not in reports)
};

/// A message as data, for a program that words it in its own terms.
struct Wording {
  std::string_view kind = {};  ///< of a note or a condition, such as `equally_likely`
  std::vector<Piece> pieces = {};
};

/// A sentence or a phrase for a player. It is a string, in which options are the command's flags.
class Message : public std::string {
 public:
  Message() = default;
  /// Takes `--flag` for an option, a text in backquotes for a command, and `; ` for a pause.
  Message(const char* words);  // NOLINT(*-explicit-*): a literal is a message
  /// Takes the text as it is.
  Message(std::string value);  // NOLINT(*-explicit-*): so is any other text
  explicit Message(Wording wording);

  [[nodiscard]] const Wording& wording() const { return wording_; }

 private:
  Wording wording_;
};

/// A sentence that a report can give as data too. It is null there if it is empty.
using Told = Message;

/// Notes or conditions. A report can give these as data too.
using Remarks = std::vector<Message>;

}  // namespace deduce
