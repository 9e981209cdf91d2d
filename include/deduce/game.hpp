#pragma once

#include <cstddef>
#include <deduce/word_list.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

/// Which guesses are legal once there are clues.
enum class Mode {
  any,         ///< every listed guess
  hard,        ///< greens stay and revealed letters are reused; not in every game
  consistent,  ///< a guess must fit every earlier turn
};

/// Which words may be suggested. Every listed guess is legal with either.
enum class Vocabulary {
  all,
  common,  ///< hints prefer everyday words, and `solve` keeps to them and to the secrets
};

/// For `GameOptions::max_guesses`.
inline constexpr int no_limit = 0;

/// What is left empty takes the game's default.
struct GameOptions {
  std::string name = "wordle";     ///< one of those that `deduce --help` lists
  std::optional<int> length = {};  ///< letters, symbols or pegs in a secret
  Mode mode = Mode::any;
  std::optional<int> max_guesses = {};   ///< for the whole game, or `no_limit`
  int boards = 1;                        ///< not in every game
  std::optional<WordList> answers = {};  ///< the possible secrets; by default `guesses`, if given
  std::optional<WordList> guesses = {};  ///< answers are legal too, so beside them it may be empty
  std::vector<std::string> banned = {};  ///< neither secrets nor legal guesses
  Accents accents = {};

  // Peg games only, but Jotto takes `repeats`.
  std::optional<int> colors = {};    ///< the first so many of 1-9, 0, A-Z
  std::string symbols = {};          ///< instead of `colors`, such as "RGBYOP"
  std::optional<bool> repeats = {};  ///< whether a code may have a symbol twice
  bool leading_zero = false;         ///< lets a secret of `number` start with 0

  std::string language = {};  ///< a code such as "tr", which says what a tile is; word games only

  /// Earlier answers, which become far less likely. An entry may also be a line or the whole text
  /// of a published list, with its numbers and dates.
  std::optional<WordList> past = {};
  Vocabulary vocabulary = Vocabulary::all;  ///< has no effect in a game without everyday words

  bool commutative = false;        ///< in Nerdle, terms and factors in another order win too
  std::optional<int> target = {};  ///< what each sum of Mathler equals; it has no default
  bool offensive = false;  ///< treats the lexicon's slurs and obscenities like any other word
};

/// The rules and lists of one game. Immutable, cheap to copy and safe to share between threads.
class Game {
 public:
  /// Throws `Error` for options that contradict each other or pass the limits.
  explicit Game(const GameOptions& options);

  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] bool has_tiles() const;  ///< feedback marks each place, as `bygbb` does
  [[nodiscard]] int length() const;
  [[nodiscard]] int boards() const;
  [[nodiscard]] int max_guesses() const;  ///< or `no_limit`
  [[nodiscard]] Mode mode() const;

  /// The symbols that occur in the guesses, in order, each as UTF-8.
  [[nodiscard]] std::vector<std::string> symbols() const;

  /// The symbols that a text of any length is played as, such as c, o, e, u, r for the French cœur.
  [[nodiscard]] std::vector<std::string> tiles(std::string_view text) const;

  /// Remarks for the player, such as how many lines of a list were skipped.
  [[nodiscard]] const std::vector<std::string>& notes() const;

  /// The feedback on one board. Neither text needs to be in a list. If the host lies, this is one
  /// of the rows that it may show.
  [[nodiscard]] std::string score(std::string_view guess, std::string_view secret) const;

 private:
  friend struct Internals;
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace deduce
