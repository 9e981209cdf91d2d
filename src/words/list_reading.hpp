#pragma once

#include <array>
#include <deduce/error.hpp>
#include <deduce/word_list.hpp>
#include <functional>
#include <span>

#include "words/cells.hpp"
#include "words/say.hpp"

// The steps of reading a list, whose rule is in the manual under "Word lists".
namespace deduce::words {

/// `read_word_list`. Among `past` answers a number is a puzzle's, and never a weight.
WordList read_list(std::string text, std::string name, bool past);

struct Row {
  std::size_t line = 0;                 ///< 0 in JSON
  std::vector<std::string> cells = {};  ///< unquoted, and the last is not empty
  bool is_header = false;               ///< the format itself says so
  bool is_bare = false;                 ///< it is known to be one word and no more
  std::string_view operator[](std::size_t at) const {
    return at < cells.size() ? std::string_view(cells[at]) : "";
  }
};
using Rows = std::span<const Row>;
using Visit = std::function<void(const Row&)>;

/// Turns the commas and semicolons of Chinese and Japanese into plain ones.
void narrow_separators(std::string& text);

/// Cuts a record of CSV into the row's cells. False if a quoted cell goes on past its end.
bool cut(std::string record, char separator, Row& row);

/// Visits the rows of any format that we read. It frees the text along the way.
void read_table(std::string text, Remarks& notes, const Visit& visit);

/// What one row gives, as views of it.
struct Entries {
  std::vector<std::string_view> words = {};
  std::string_view weight = {};
  Puzzle puzzle = {};  ///< with its date as `read_date` gives it
};
using Picker = std::function<void(const Row&, Entries&)>;

/// Each takes a list's first rows. This one gives nothing unless they start with a header.
Picker by_header(Rows rows, bool past, Remarks& notes);
Picker by_content(Rows rows, bool past, Remarks& notes);
bool is_title(const Row& row, Rows below, bool past);

/// Reads weights with either decimal mark, since `1,234` can only be told from its neighbours.
class Weights {
 public:
  void add(std::size_t index, std::string_view text, std::size_t line);
  void give_to(std::vector<Word>& words) const;

 private:
  std::array<std::vector<double>, 2> values_;  ///< by point and by comma, up to the first misfit
  std::optional<std::size_t> missing_, doubtful_;  ///< the first such lines
  bool counts_ = false;                            ///< without a sign of them, 1.234 is a fraction
};

inline constexpr auto word_names =
    " word answer guess guesse secret solution code equation expression entry term lemma wordlist"
    " word_list wort wörter mot palabra parola palavra woord слово слова ";
inline constexpr auto too_wide = "this row has too many cells; write 0.5 for 0,5, or add a header";

inline bool is_yes(std::string_view cell) { return is_heading(cell, " true ye y t x 1 ✓ ✔ used "); }
inline bool is_no(std::string_view cell) { return is_heading(cell, "  false no n f 0 unused "); }

[[noreturn]] inline void refuse(std::size_t line, const std::string& problem) {
  throw Error(ErrorCode::bad_list, problem, {.line = line});
}

}  // namespace deduce::words
