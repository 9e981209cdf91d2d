#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/catalogue.hpp"
#include "service/reports.hpp"
#include "service/request.hpp"
#include "words/cells.hpp"

// The games, verbs and options, as tables. Both parsers, the help, the man page, the completions
// and the note on an option that has no effect are all made from them.
namespace deduce::service {

class Call;
class OptionValue;

struct Option {
  enum class Kind {
    single,    ///< given again, the last value counts
    repeated,  ///< each value counts
    list,      ///< a file, or in JSON the words themselves
    output,    ///< a file to write
  };

  std::string_view name;   ///< as in a request: `max_guesses` for `--max-guesses`
  std::string_view value;  ///< empty for a switch, `a|b` for a choice, else a placeholder
  std::string_view help;
  void (*apply)(Options&, const OptionValue&);
  Kind kind = Kind::single;

  [[nodiscard]] Message flag() const { return flag_of(name); }

  /// The words that the value may be; empty if it is free.
  [[nodiscard]] std::vector<std::string_view> choices() const;

  /// False if it is an option of other games only.
  [[nodiscard]] bool suits(std::string_view game) const;
};

struct OptionGroup {
  std::string_view title;
  std::span<const Option> options;
  bool shapes_game = false;
};

struct Verb {
  std::string_view name;
  std::string_view arguments = {};  ///< as the usage line shows them
  std::string_view summary = {};
  std::string_view details = {};
  std::string_view examples = {};   ///< a command a line
  std::string options = {};         ///< the names of those that have an effect, between spaces
  Body (*answer)(Call&) = nullptr;  ///< null for a dialogue, which only the command can hold
  bool needs_game = true;
  bool reads_input = false;       ///< when it has no arguments
  bool shows_progress = false;    ///< and has a result to show when it is stopped
  bool always_has_notes = false;  ///< in JSON, even if there are none
  bool on_command_line = true;

  [[nodiscard]] bool uses(const Option& option) const;

  /// Options that describe the game or the output are taken even where they have no effect, so
  /// that one set of them serves every verb.
  [[nodiscard]] bool accepts(const Option& option) const;

  /// Such as `deduce GAME hint [TURN...] [options]`.
  [[nodiscard]] std::string usage(std::string_view game = "GAME") const;
};

/// For `Verb::options`: all the rules and lists but these.
std::string game_options(std::string_view but = "");

/// What the user gave for an option. Each reading throws an `Error` that names the option.
class OptionValue {
 public:
  OptionValue(const Option& option, std::string_view text,
              std::shared_ptr<const WordList> words = {})
      : option_(option), text_(text), words_(std::move(words)) {}

  [[nodiscard]] const Option& option() const { return option_; }
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::uint64_t large_number(std::uint64_t least, std::uint64_t most) const;
  [[nodiscard]] int number(int least, int most = 1'000'000'000) const;
  [[nodiscard]] std::size_t choice() const;  ///< an index into the option's choices
  [[nodiscard]] ListSource list() const;
  [[nodiscard]] OptionValue part(std::size_t start, std::size_t length) const;
  [[noreturn]] void refuse(const Message& wanted) const;

 private:
  const Option& option_;
  std::string_view text_;
  std::shared_ptr<const WordList> words_;
};

std::span<const Verb> verbs();
std::span<const OptionGroup> option_groups();
std::span<const Option> all_options();

// Each gives null if there is none.
const games::Entry* find_game(std::string_view name);
const Verb* find_verb(std::string_view name);
const Option* find_option(std::string_view name);

}  // namespace deduce::service
