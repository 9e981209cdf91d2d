#include <fmt/format.h>

#include <deduce/limits.hpp>
#include <nlohmann/json.hpp>
#include <ranges>

#include "words/list_reading.hpp"

namespace deduce::words {
namespace {

std::size_t line_at(std::string_view text, std::size_t at) {
  return 1 + std::ranges::count(text.substr(0, at), '\n');
}

/// The opening bracket of the next array in source code or JSON, or the end of the text.
std::size_t find_array(std::string_view text, std::size_t at) {
  if (std::min({text.find('['), text.find('{'), text.find('(')}) > text.size()) return text.size();
  for (char before = '\n'; at < text.size(); before = text[at] == ' ' ? before : text[at], ++at) {
    if (text[at] != '[' && (before != '=' || (text[at] != '{' && text[at] != '('))) continue;
    const bool is_code = has({&before, 1}, "\n=:(!&") || text.substr(0, at).ends_with("default ");
    auto next = std::ranges::find_if(text.substr(at + 1), [](char c) { return c > ' '; });
    if (at == 0 || (is_code && next != text.end() && has({next, next + 1}, "\"'/#"))) break;
  }
  return at;
}

/// Blanks all but the inside of the text's array, if it has one, so that lines keep their numbers.
bool keep_array(std::string& text, std::vector<std::string>& notes) {
  const std::size_t open = find_array(text, 0);
  if (open == text.size() && text.starts_with('{')) refuse(1, "this JSON has no array of words");
  if (open == text.size()) return false;
  const std::size_t close = text.find(")]}"[std::string_view("([{").find(text[open])], open);
  const std::size_t next = find_array(text, close);
  if (next < text.size()) refuse(line_at(text, next), "a second array starts here; keep only one");
  const std::size_t above = line_at(text, open) - 1;
  const std::size_t around = above + line_at(text, text.size() - 1) - line_at(text, close);
  if (around > 2) notes.push_back(fmt::format("skipped {} lines around the array", around));
  text = std::string(above, '\n') + text.substr(open + 1, close - open - 1);
  std::ranges::replace(text, '\t', ' ');
  return true;
}

/// A Hunspell dictionary has a count above its words, and flags after them, as in `crane/SM`.
void drop_hunspell_marks(std::string& text, std::vector<std::string>& notes) {
  const std::string_view start = std::string_view(text).substr(0, 2'000);
  if (!looks_like_number(trimmed(start.substr(0, start.find('\n')))) || !has(start, "/")) return;
  bool drop = true;
  std::erase_if(text, [&](char c) { return drop = c != '\n' && (drop || c == '/' || c == '\t'); });
  notes.emplace_back("read the stems of a Hunspell dictionary, without the forms of their flags");
}

/// A sheet may end in a rounded sum. `total` is also a word, so it must stand out or be exact.
void drop_total(std::vector<Word>& words, std::size_t line, std::vector<std::string>& notes) {
  if (words.size() < 3 || !is_heading(words.back().text, " total sum grand_total ")) return;
  double gap = 2 * *words.back().weight;
  for (const Word& word : words) gap -= *word.weight;
  const bool stands_out = is_capitalised(words.back().text) && !is_capitalised(words[0].text);
  if (std::abs(gap) > (stands_out ? 0.1 : 0.001) * *words.back().weight) return;
  notes.push_back(fmt::format("skipped line {} as the total", line));
  words.pop_back();
}

/// Every row is checked before a word is stored, so that a large list is refused quickly.
void add_words(WordList& list, Rows rows, const Layout& layout, bool array) {
  constexpr auto too_wide = "this row has too many cells; write 0.5 for 0,5, or head every column";
  const auto words = std::views::drop(layout.word) | std::views::take(layout.count);
  std::size_t count = 0;
  for (const Row& row : rows) {
    if (row.cells.size() > layout.width) refuse(row.line, too_wide);
    for (const std::string_view cell : row.cells | words) {
      if (cell.size() > limits::word_bytes) refuse(row.line, "an entry is longer than 1000 bytes");
      if (array && has(cell, "[{:")) refuse(row.line, "the array holds more than quoted words");
      if (cell.starts_with('"') != cell.ends_with('"')) refuse(row.line, stray_quote);
      if (!cell.empty() && ++count > limits::list_words) refuse(row.line, "too many entries");
    }
  }
  if (count == 0) refuse(0, "the list is empty; put one word on each line");
  const auto weights = layout.weight ? read_weights(rows, *layout.weight) : std::vector<double>();
  list.words.reserve(count);
  for (const Row& row : rows) {
    for (std::string_view cell : row.cells | words) {
      if (layout.count == 1 && cell.size() > 1 && cell.back() == ':') cell.remove_suffix(1);
      if (!cell.empty()) list.words.emplace_back().text = cell;
    }
    if (layout.weight) list.words.back().weight = weights[list.words.size() - 1];
  }
}

void read(std::string text, WordList& list) {
  const std::size_t valid = std::min(valid_utf8_bytes(text), text.find('\0'));
  if (valid < text.size()) refuse(line_at(text, valid), "this is not UTF-8 text; save it as UTF-8");
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  for (std::size_t at = 0; (at = text.find('\r', at)) < text.size(); ++at) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  for (const char* wide : {"，,  ", "；;  ", "、,  "}) {
    for (std::size_t at = 0; (at = text.find(wide, at, 3)) < valid;) text.replace(at, 3, wide + 3);
  }
  const bool array = keep_array(text, list.notes);
  drop_hunspell_marks(text, list.notes);
  std::vector<std::string_view> cells;
  std::vector<Row> rows = cut_rows(text, cells);
  const Layout layout = array ? Layout{.count = every_cell} : find_layout(rows, list.notes);
  const auto lacks_word = [&](const Row& row) { return row[layout.word].empty(); };
  const std::size_t lost = layout.count == 1 ? std::erase_if(rows, lacks_word) : 0;
  if (lost > 0) list.notes.push_back(fmt::format("found no word in {} of the rows", lost));
  add_words(list, rows, layout, array);
  if (layout.weight) drop_total(list.words, rows.back().line, list.notes);
  for (Word& word : std::span(list.words).first(array ? list.words.size() : 0)) {
    if (word.text.find("\\u") == npos) continue;
    const auto unescaped = nlohmann::json::parse('"' + word.text + '"', nullptr, false);
    if (unescaped.is_string()) word.text = unescaped;
  }
}

}  // namespace
}  // namespace deduce::words

deduce::WordList deduce::read_word_list(std::string_view text, std::string name) {
  if (text.size() > limits::file_bytes) throw Error(ErrorCode::too_large, name + " is over 64 MiB");
  WordList list{.name = std::move(name)};
  try {
    words::read(std::string(text), list);
  } catch (const Error& error) {
    const std::size_t line = error.place().line;
    throw error.within(line == 0 ? list.name : fmt::format("{}, line {}", list.name, line));
  }
  for (std::string& note : list.notes) note.insert(0, list.name + ": ");
  return list;
}
