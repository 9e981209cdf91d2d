#include <fmt/format.h>

#include <deduce/limits.hpp>

#include "words/list_reading.hpp"
#include "words/say.hpp"

namespace deduce::words {
namespace {

/// Chooses how the list is read, and takes its titles and its header off the rows.
Picker choose(Rows& rows, bool past, Remarks& notes) {
  const auto filled = [](const Row& row) {
    return row.cells.size() - std::ranges::count(row.cells, "");
  };
  Picker picker;
  std::size_t titles = 0;
  for (; titles < std::min<std::size_t>(rows.size(), 9); ++titles) {
    if (titles > 0 && filled(rows[titles - 1]) > 1 &&
        filled(rows[titles - 1]) >= filled(rows[titles])) {
      break;
    }
    if (picker = by_header(rows.subspan(titles), past, notes); picker) break;
  }
  for (titles *= picker ? 1 : 0; !picker && titles < 8 && titles + 1 < rows.size(); ++titles) {
    if (!is_title(rows[titles], rows.subspan(titles + 1), past)) break;
  }
  for (const Row& row : rows.first(titles)) {
    notes.push_back(
        remark("skipped_line", "skipped line {}, '{:.40}', as a title", row.line, row[0]));
  }
  rows = rows.subspan(picker ? titles + 1 : titles);
  return picker ? picker : by_content(rows, past, notes);
}

/// A sheet may end in a rounded sum. `total` is also a word, so it must stand out or be exact.
void drop_total(WordList& list) {
  const Word& last = list.words.back();
  if (list.words.size() < 3 || !last.weight || !is_heading(last.text, " total sum grand_total ")) {
    return;
  }
  double gap = 2 * *last.weight;
  for (const Word& word : list.words) gap -= word.weight.value_or(0);
  const bool stands_out = is_capitalised(last.text) && !is_capitalised(list.words[0].text);
  if (std::abs(gap) > (stands_out ? 0.1 : 0.001) * *last.weight) return;
  list.notes.push_back(remark("skipped_line", "skipped the last row as the total"));
  list.words.pop_back();
}

/// Tells from all the dates whether those such as 01/02/24 have the day first, or drops them.
void settle_dates(WordList& list, bool past) {
  bool day_first = false;
  bool month_first = false;
  for (const Puzzle& puzzle : list.puzzles) {
    day_first = day_first || -puzzle.date % 100 > 12;
    month_first = month_first || -puzzle.date / 100 % 100 > 12;
  }
  bool lost = false;
  for (auto& [date, number] : list.puzzles) {
    if (date >= 0) continue;
    const int swapped = -date / 10000 * 10000 + -date % 100 * 100 + -date / 100 % 100;
    date = day_first == month_first ? 0 : day_first ? -date : swapped;
    lost = lost || (date == 0 && !number);
  }
  if (lost && past) {
    list.notes.push_back(
        remark("dates_unused",
               "the dates may have the day or the month first, so they are not used; write them as "
               "2024-01-31"));
  }
}

/// Lists that are pasted from the web set a number off in many ways, as in `1.cigar`.
void space_out(std::string& text) {
  for (std::size_t at = 0; (at = text.find("\u00a0", at)) != npos;) text.replace(at, 2, "  ");
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] != '.' && text[at] != '-' && text[at] != '=') continue;
    const auto [low, high] = std::minmax(text[at - 1], text[at + 1]);
    if (low >= '0' && low <= '9' && high >= 'A' && high <= 'z') text[at] = ' ';
  }
}

void read(std::string text, WordList& list, bool past) {
  if (past) space_out(text);
  list.words.reserve(std::min(text.size() / 4, limits::list_words));
  Picker pick;
  Entries entries;
  Weights weights;
  std::size_t wordless = 0;
  const auto add = [&](const Row& row) {
    entries.words.clear();
    entries = {std::move(entries.words)};
    pick(row, entries);
    wordless += entries.words.empty() ? 1 : 0;
    for (const std::string_view word : entries.words) {
      if (word.size() > limits::word_bytes) refuse(row.line, "an entry is longer than 1000 bytes");
      if (word.starts_with('"') != word.ends_with('"')) refuse(row.line, stray_quote);
      if (list.words.size() == limits::list_words) {
        refuse(row.line, "the list has too many entries");
      }
      weights.add(list.words.size(), entries.weight, row.line);
      list.words.push_back({std::string(word)});
      if (entries.puzzle == Puzzle{}) continue;
      list.puzzles.resize(list.words.size());
      list.puzzles.back() = entries.puzzle;
    }
  };
  std::vector<Row> first_rows;  // they choose the picker, so that one pass reads a long list
  const auto start = [&] {
    Rows rows = first_rows;
    pick = choose(rows, past, list.notes);
    std::ranges::for_each(rows, add);
  };
  read_table(std::move(text), list.notes, [&](const Row& row) {
    if (pick) return add(row);
    first_rows.push_back(row);
    if (first_rows.size() == 100) start();
  });
  if (!pick) start();
  if (list.words.empty()) refuse(0, "the list is empty, or has no word; put one on each line");
  if (wordless > 0) {
    list.notes.push_back(remark("skipped_line", "found no word in {} of the rows", wordless));
  }
  weights.give_to(list.words);
  drop_total(list);
  if (!list.puzzles.empty()) list.puzzles.resize(list.words.size());
  settle_dates(list, past);
}

}  // namespace

WordList read_list(std::string text, std::string name, bool past) {
  if (text.size() > limits::file_bytes) throw Error(ErrorCode::too_large, name + " is over 64 MiB");
  WordList list{.name = std::move(name)};
  try {
    read(std::move(text), list, past);
  } catch (const Error& error) {
    const std::size_t line = error.place().line;
    throw error.within(line == 0 ? list.name : fmt::format("{}, line {}", list.name, line));
  }
  for (Message& note : list.notes) note = remark(note.wording().kind, "{}: {}", list.name, note);
  return list;
}

}  // namespace deduce::words

deduce::WordList deduce::read_word_list(std::string_view text, std::string name) {
  return words::read_list(std::string(text), std::move(name), false);
}
