#include <fmt/format.h>

#include "words/list_reading.hpp"

namespace deduce::words {
namespace {

using Tokens = std::vector<std::string_view>;

constexpr auto labels = " wordle nerdle puzzle game day no word answer solution today yesterday ";

bool is_word(std::string_view token) { return !is_number(token); }
bool stands_out(std::string_view word) {
  return word.size() > 2 && is_capitalised(word) && !has(word, "abcdefghijklmnopqrstuvwxyz");
}
bool most(const auto& items, auto test) {
  return 2 * std::ranges::count_if(items, test) > std::ssize(items);
}
/// Whether most have one length, as they do where words fill the line.
bool is_run(const Tokens& tokens) {
  return most(tokens, [size = length(tokens[0])](auto each) { return length(each) == size; });
}

/// Cuts the cells at their spaces and colons, and drops bullets and punctuation.
Tokens tokens_of(const Row& row) {
  Tokens tokens;
  for (const std::string_view cell : row.cells) {
    for (auto text : row.cells.size() > 1 && is_figure(cell) ? Tokens{cell} : pieces(cell, " :")) {
      text.remove_prefix(std::min(text.find_first_not_of("([*"), text.size()));
      text = unquoted(text.substr(0, is_word(text) ? text.find_last_not_of(")]*.,!?") + 1 : npos));
      if (!is_heading(text, "  - – — • · = -> => ")) tokens.push_back(text);
    }
  }
  return tokens;
}

/// Moves a date and a puzzle's number out of the tokens, and drops labels that leave another word.
void take_puzzle(Tokens& tokens, Puzzle& puzzle, bool past) {
  for (std::size_t at = 0; at < tokens.size() && tokens.size() < 40;) {
    const auto ahead = [&](auto by) { return at + by < tokens.size() ? tokens[at + by] : ""; };
    const std::string_view token = ahead(0);
    const bool spare = std::ranges::count_if(tokens, is_word) > 1;
    const bool titled = is_capitalised(token) && !stands_out(token);
    const int label = spare && titled && (is_heading(token, labels) || is_heading(token, weekdays));
    const int spelled = read_date(fmt::format("{} {} {}", token, ahead(1), ahead(2)));
    int taken = past || tokens.size() == 2 ? label : 0;
    if (read_date(token) != 0 && (spare || token.size() > 8)) {  // 12-3-4 may be a sum
      puzzle.date = read_date(token);
      taken = 1;
    } else if (spelled != 0 && ahead(2).size() == 4 && (is_word(token) || is_word(ahead(1)))) {
      puzzle.date = spelled;
      taken = 3;
    } else if (past && titled && month_named(token) != 0 && puzzle.date == 0 &&
               (spare || is_number(ahead(1))) && read_date(ahead(1)) == 0) {
      taken = has(ahead(1).substr(0, 1), "0123456789") ? 2 : 1;  // part of a date tells nothing
    } else if ((label != 0 || token.starts_with('#')) && puzzle_number(ahead(label))) {
      const std::string_view rest = ahead(label + 1);  // 1,234 is cut at its comma
      const bool goes_on = puzzle_number(ahead(label)) < 10 && rest.size() == 3 && is_number(rest);
      puzzle.number = puzzle_number(std::string(ahead(label)).append(goes_on ? rest : ""));
      taken = label + (goes_on ? 2 : 1);
    }
    tokens.erase(tokens.begin() + at, tokens.begin() + at + taken);
    if (taken == 0) ++at;
  }
}

/// Without a label such as `Past answers:`. One with a figure stays, to tell the puzzle.
Row unlabelled(Row row) {
  const std::size_t colon = row[0].find(':');
  const std::string_view label = row[0].substr(0, colon);
  const bool is_label = (is_capitalised(label) && !stands_out(label)) || is_heading(label, labels);
  if (colon != npos && is_label && !has(label, "0123456789")) row.cells[0].erase(0, colon + 1);
  return row;
}

/// Among past answers, capitals mark one out. Words of many lengths are else prose.
void keep_answers(const Row& row, Entries& entries) {
  Tokens& tokens = entries.words;
  if (tokens.size() == 2 && !entries.puzzle.number) {
    entries.puzzle.number = puzzle_number(tokens[is_word(tokens[0]) ? 1 : 0]);
  }
  const bool numbered = std::erase_if(tokens, is_number) > 0 || entries.puzzle != Puzzle{};
  if (tokens.empty()) return;
  const bool listed = tokens.size() + row.cells.size() > 3 && !numbered && is_run(tokens);
  const auto is_phrase = [](std::string_view cell) { return has(trimmed(cell), " "); };
  const auto differs = [&](std::string_view token) { return length(token) != length(tokens[0]); };
  const bool defined =
      has(row[0], ":") || (row.cells.size() == 2 && row[0] == tokens[0] && is_phrase(row[1]) &&
                           std::ranges::any_of(tokens, differs));
  if (!listed && !most(tokens, stands_out) && std::ranges::any_of(tokens, stands_out)) {
    std::erase_if(tokens, std::not_fn(stands_out));
  } else if (!numbered && defined) {
    tokens.resize(1);
  } else if (!numbered && !is_run(tokens) && std::ranges::any_of(row.cells, is_phrase)) {
    tokens.resize(row[0] == tokens[0] ? 1 : 0);
  }
}

/// The first row that has more than a word shows what the others hold.
struct ContentPicker {
  enum Shape { unknown, words, weight, remark };

  bool past;
  bool spaced;  ///< a space parts words, and does not lie inside one as in ice cream
  bool alone;   ///< the list is one row
  Remarks* notes;
  Shape shape = unknown;
  int rows_read = 0;
  int bits = 0;
  Row shortened = {};

  void operator()(const Row& whole, Entries& entries) {
    const Row& row = past && has(whole[0], ":") ? shortened = unlabelled(whole) : whole;
    const auto is_bare = [&](unsigned char c) { return past ? c >= 'A' : c != ' ' && c != ':'; };
    Tokens& tokens = entries.words;
    if (!past && row[0].starts_with('#')) return;  // a comment, and not a puzzle's number
    if (row.cells.size() == 1 && row[0].empty()) return;
    if (row.is_bare || (row.cells.size() == 1 && std::ranges::all_of(row[0], is_bare))) {
      return tokens.push_back(row[0]);
    }
    tokens = tokens_of(row);
    take_puzzle(tokens, entries.puzzle, past);
    const bool dated = entries.puzzle.date != 0;
    if (tokens.size() == 2 && shape != weight && is_capitalised(tokens[0]) &&
        read_date("1 " + row.cells[0]) > 0 && tokens[1].size() == 4) {
      return tokens.clear();  // a heading such as March 2022
    }
    const bool pair = tokens.size() == 2 && !is_word(tokens[1]) && row.cells.size() == 1;
    if (!spaced && entries.puzzle == Puzzle{} && !pair) {
      tokens.assign(row.cells.begin(), row.cells.end());
      std::erase(tokens, "");
    }
    const int ahead = tokens.size() < 2 ? -1 : puzzle_number(tokens[0]).value_or(-1) - rows_read++;
    const bool counts_rows = (ahead == 0 || ahead == 1) &&
                             (is_word(tokens[1]) ? !past : tokens[0].size() < tokens[1].size());
    if (tokens.size() > 1 && !is_word(tokens[0]) &&
        (counts_rows || (dated && !past) || tokens[0].ends_with('.') || tokens[0].ends_with(')'))) {
      tokens.erase(tokens.begin());
    }
    if (tokens.size() < 2) return;

    const auto ask = [&](const char* cause, const char* header) {
      refuse(row.line, fmt::format("{}; give one a line, or add the header '{}{}'", cause,
                                   dated ? "date," : "", header));
    };
    if (std::ranges::none_of(tokens, is_word) &&
        (past || (is_run(tokens) && !has(tokens[1], ".,")))) {
      if (tokens.size() > 2 || shape == words) return void(shape = words);
      if (shape != weight) ask("this may be two codes, or a code and a number", "code,weight");
    }
    // Only two puzzles can have the numbers 0 and 1.
    const bool flagged = row.cells.size() == 2 && (is_yes(row[1]) || is_no(row[1]));
    if (flagged && (is_word(row[1]) ? !alone : past && ++bits > 2)) {
      ask("the second column may say which words count", "word,note");
    }
    if (past) keep_answers(row, entries);
    if (tokens.size() < 2) return;
    if (!is_word(tokens[0]) && is_word(tokens[1])) {
      ask("a number comes before the word", "weight,word");
    }
    const bool set_off = has(row[0], ":([") || row[0].find(" - ") != npos || has(row[1], " :([") ||
                         (stands_out(tokens[0]) && !stands_out(tokens[1]));
    const bool lists = past || (alone && row.cells.size() > 1) ||
                       (tokens.size() > 3 && is_run(tokens) && is_run({tokens[0], tokens[1]}));
    const bool weighs = !is_word(tokens[1]) && row[0].find_first_of("([", 1) == npos;
    const Shape own = weighs ? weight : set_off && !lists ? remark : words;
    if (shape == unknown && own != weight && !past && (!alone || own != words)) {
      notes->push_back(deduce::remark(
          "list_layout", "read {}",
          own == words ? "every cell of a line as a word"
                       : "the first word of each line, and skipped what follows it"));
    }
    if (shape == unknown) shape = own;
    const bool unlike =
        tokens.size() == 2
            ? dated || !is_run(tokens)
            : !is_run(tokens) && (row.cells.size() == 1 || std::ranges::any_of(tokens, is_number));
    if (shape == words && (own != words || (unlike && ((!past && !alone) || is_run(tokens))))) {
      ask("these may be words, or a word and a remark", "word,note");
    }
    if (shape == remark && is_number(row[1])) ask("only some rows have a weight", "word,weight");
    if (shape == weight) {
      if (dated) ask("the number may be a weight or a puzzle's", "word,weight");
      if (tokens.size() > 2 && (!is_word(tokens[2]) || row.cells.size() == 1)) {
        refuse(row.line, too_wide);
      }
      entries.weight = tokens[1];
    }
    if (shape != words) tokens.resize(1);
  }
};

}  // namespace

bool is_title(const Row& row, Rows below, bool past) {
  const Tokens tokens = tokens_of(row);
  const Tokens last = tokens_of(below.back());
  if (tokens.empty() || last.empty() || has(row[0], ":")) return row.cells.back().ends_with(':');
  const bool capital = is_capitalised(tokens[0]) && !is_capitalised(last[0]);
  const bool named = std::ranges::any_of(tokens, [](auto token) {
    return is_heading(token, word_names) || is_heading(token, " table list sheet page round week ");
  });
  if (std::ranges::any_of(tokens, is_figure)) {
    return capital && named && tokens.size() == 2 && has(row[0], " ");
  }
  if (last.size() > 1 && !is_word(last[1]) && !past) return capital || named || has(row[0], " ");
  if (tokens.size() > 1) {
    return capital && named && (!past || std::ranges::none_of(tokens, stands_out));
  }
  const auto differs = [&](const Row& next) { return length(next[0]) != length(row[0]); };
  const bool sorted = std::ranges::is_sorted(below, {}, [](const Row& next) { return next[0]; });
  return named && (capital || std::ranges::all_of(below, differs) ||
                   (sorted && below.size() >= 10 && row[0] > below[1][0]));
}

Picker by_content(Rows rows, bool past, Remarks& notes) {
  const auto is_spaced = [](const Row& row) { return has(row[0], " :") && row.cells.size() == 1; };
  return ContentPicker{past, past || most(rows, is_spaced), rows.size() == 1, &notes};
}

}  // namespace deduce::words
