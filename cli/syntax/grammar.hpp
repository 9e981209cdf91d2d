#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/syntax/options.hpp"

// The games, verbs and flags, as tables. The parser, the help, the man page and the completions are
// all made from them.
namespace deduce::cli {

struct GameSyntax {
  std::string_view name;
  std::string_view summary;
};

struct VerbSyntax {
  Verb verb;
  std::string_view name;
  std::string_view arguments;  ///< as the usage line shows them
  std::string_view summary;
  std::string_view details;
  std::string_view examples;  ///< a command a line
};

class VerbSet {
 public:
  constexpr VerbSet(std::initializer_list<Verb> verbs) {
    for (const Verb verb : verbs) bits_ |= 1U << static_cast<unsigned>(verb);
  }
  [[nodiscard]] constexpr bool contains(Verb verb) const {
    return (bits_ >> static_cast<unsigned>(verb) & 1U) != 0;
  }
  constexpr VerbSet operator|(VerbSet other) const {
    other.bits_ |= bits_;
    return other;
  }

 private:
  unsigned bits_ = 0;
};

/// The verbs that follow a game's name. The others stand alone.
inline constexpr VerbSet game_verbs = {Verb::score,    Verb::filter, Verb::answer, Verb::hint,
                                       Verb::assist,   Verb::play,   Verb::review, Verb::solve,
                                       Verb::simulate, Verb::verify};

class FlagValue;

struct Flag {
  std::string_view name;
  std::string_view value;  ///< empty for a switch, `a|b` for a choice, else a placeholder
  VerbSet verbs;
  std::string_view help;
  void (*apply)(Options&, const FlagValue&);

  /// The words that the value may be; empty if it is free.
  [[nodiscard]] std::vector<std::string> choices() const;
};

struct FlagGroup {
  std::string_view title;
  std::span<const Flag> flags;
};

/// What the user gave for a flag. Each reading throws an `Error` that names the flag.
class FlagValue {
 public:
  FlagValue(const Flag& flag, std::string_view text) : flag_(flag), text_(text) {}

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::uint64_t large_number(std::uint64_t least, std::uint64_t most) const;
  [[nodiscard]] int number(int least, int most = 1'000'000'000) const;
  [[nodiscard]] std::size_t choice() const;  ///< an index into the flag's choices
  [[nodiscard]] FlagValue part(std::size_t start, std::size_t length) const;
  [[noreturn]] void refuse(const std::string& wanted) const;

 private:
  const Flag& flag_;
  std::string_view text_;
};

std::span<const GameSyntax> games();
std::span<const VerbSyntax> verbs();
std::span<const FlagGroup> flag_groups();

const VerbSyntax& syntax_of(Verb verb);
const Flag* find_flag(std::string_view name);

/// Such as `deduce GAME hint [TURN...] [options]`.
std::string usage(const VerbSyntax& verb, std::string_view game = "GAME");

/// The pieces between separators, empty ones included.
std::vector<std::string> split(std::string_view text, char separator);

extern const std::string_view turn_help;
extern const std::string_view exit_code_help;

}  // namespace deduce::cli
