
#include <deduce/limits.hpp>
#include <nlohmann/json.hpp>

#define CSV_IO_NO_THREAD
#include <libfccp/csv.h>

#include "words/list_reading.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::words {
namespace {

using Json = nlohmann::json;
constexpr auto second_array =
    "a second array or object follows; put all in one array, or keep only one";

std::size_t line_at(std::string_view text, std::size_t at) {
  return 1 + std::ranges::count(text.substr(0, at), '\n');
}

std::string_view take_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  return line;
}

void pass_on(Row& row, const Visit& visit) {
  while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  if (!row.cells.empty()) visit(row);
}

/// Without a comment. A `#` may also head a column, or start a puzzle's number.
std::string_view content(std::string_view line) {
  line = trimmed(line);
  if (is_remark(line) || (line.starts_with('#') && !has(line.substr(1, 1), ",;\t0123456789"))) {
    return {};
  }
  const std::string_view code = line.substr(0, std::min(line.find("//"), line.find("# ")));
  const bool in_cell = has(line.substr(code.size()), "\t|") || std::ranges::count(code, '"') % 2;
  return !in_cell && (code.empty() || code.back() == ' ' || code.back() == '\t') ? code : line;
}

/// The mark that most of the first lines have, or 0.
char separator_of(std::string_view lines) {
  constexpr std::string_view marks("\0\t;|,", 5);
  std::array<int, marks.size()> votes{};
  for (int count = 0; count < 100 && !lines.empty(); ++count) {
    std::string_view line = content(take_line(lines));
    if (line.starts_with('"')) line.remove_prefix(line.find('"', 1) + 1);
    line = line.substr(0, line.find('"'));
    const std::size_t space = line.find(' ');  // as in crane 0,5
    if (space < line.find_first_of("\t;|,") && is_number(line.substr(space))) continue;
    for (std::size_t at = 1; at < marks.size(); ++at) votes.at(at) += line.find(marks[at]) != npos;
  }
  return marks[std::ranges::max_element(votes) - votes.begin()];
}

template <char Separator>
void cut_at(std::string record, Row& row) {
  using Quoted = io::double_quote_escape<Separator, '"'>;
  using Bare = io::no_quote_escape<Separator>;
  for (char *start = record.data(), *last = start + record.size(); start <= last;) {
    while (*start == ' ') ++start;
    const auto find_end = *start == '"' ? Quoted::find_next_column_end : Bare::find_next_column_end;
    char* end = start + (find_end(start) - start);
    char* const next = end + 1;
    const std::string_view raw = trimmed({start, end});
    if (has(raw, "\n") && !raw.ends_with('"')) refuse(row.line, stray_quote);
    Quoted::unescape(start, end);
    row.cells.emplace_back(unquoted({start, end}));
    if (row.cells.size() > limits::list_words) refuse(row.line, "the list has too many entries");
    start = next;
  }
}

void read_lines(std::string text, const Visit& visit) {
  const auto is_bare = [](unsigned char byte) { return byte >= 'A' && byte != '|' && byte != '`'; };
  const char usual = separator_of(std::string_view(text).substr(0, 20'000));
  std::string_view rest = text;
  Row row;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    if (rest.size() < text.size() / 2) {
      std::string(rest).swap(text);
      rest = text;
    }
    row.line = number;
    std::string_view line = take_line(rest);
    const bool bare = std::ranges::all_of(line, is_bare);
    row.is_bare = bare && !line.empty() && ((line.front() | line.back()) & 0x80) == 0;
    if (!bare) line = content(line);
    char mark = bare ? '\0' : usual;
    if (!bare && line.find(usual) == npos) mark = separator_of(line);
    if (mark == 0 && line.starts_with('"')) mark = ' ';
    if (mark == 0) {
      row.cells.resize(1);
      row.cells[0].clear();
      row.cells[0].append(row.is_bare ? line : unquoted(line));
    } else {
      for (std::string record(line); !cut(record, mark, row); (record += '\n') += take_line(rest)) {
        if (rest.empty() || ++number > row.line + 50) refuse(row.line, stray_quote);
      }
    }
    pass_on(row, visit);
  }
}

/// An array or an object of words, numbers, rows or records. An object's keys are the first column.
void read_json(const Json& json, const Visit& visit) {
  const auto is_array = [](const Json& value) { return value.is_array(); };
  if (json.is_object() && std::ranges::any_of(json, is_array)) {
    if (std::ranges::count_if(json, is_array) > 1) refuse(0, second_array);
    return read_json(*std::ranges::find_if(json, is_array), visit);
  }
  const auto text_of = [](const Json& value) {
    if (value.is_string()) return std::string(trimmed(value.get_ref<const std::string&>()));
    return value.is_null() || value.is_structured() ? "" : value.dump();
  };
  const bool records = !json.empty() && json.front().is_object();
  std::vector<std::string> names;
  for (const Json& item : json) {
    if (item.is_object() != records) refuse(0, "make every entry a record, or none");
    for (auto at = item.begin(); records && at != item.end(); ++at) {
      if (std::ranges::count(names, at.key()) == 0) names.push_back(at.key());
      if (names.size() > 100) refuse(0, "the records have too many fields; keep the list alone");
    }
  }
  Row row{.cells = names, .is_header = true};
  if (json.is_object()) row.cells.insert(row.cells.begin(), "key");
  if (records) visit(row);
  if (json.is_array() && !json.empty() && json[0].is_primitive()) visit({0, {"word"}, true});
  for (const auto& [key, item] : json.items()) {
    row = {};
    if (json.is_object()) row.cells.push_back(key);
    for (const auto& name : names) {
      row.cells.push_back(item.contains(name) ? text_of(item[name]) : "");
    }
    if (!records) std::ranges::transform(item, std::back_inserter(row.cells), text_of);
    pass_on(row, visit);
  }
}

/// The opening bracket of the next array in source code, or the end of the text.
std::size_t find_array(std::string_view text, std::size_t at) {
  if (std::min({text.find('['), text.find('{'), text.find('(')}) == npos) return text.size();
  for (char before = '\n'; at < text.size(); before = text[at] == ' ' ? before : text[at], ++at) {
    if (!has(text.substr(at, 1), before == '=' ? "[{(" : before == '\n' ? "[{" : "[")) continue;
    const bool is_code = has({&before, 1}, "\n=:(!&") || text.substr(0, at).ends_with("default ");
    auto next = std::ranges::find_if(text.substr(at + 1), [](char c) { return c > ' '; });
    if (is_code && next != text.end() && has({next, next + 1}, "\"'/#{[")) break;
    if (at == 0 && trimmed(text.substr(0, text.find_last_not_of("\n; ") + 1)).ends_with(']')) break;
  }
  return at;
}

/// False if the text is not JSON and has no array.
bool read_code(std::string_view text, Remarks& notes, const Visit& visit) {
  const std::size_t open = find_array(text, 0);
  if (open == text.size()) return false;
  const auto starts_value = [](char byte) { return byte == ',' || byte == '[' || byte == '{'; };
  if (std::ranges::count_if(text, starts_value) > 2 * std::ptrdiff_t{limits::list_words}) {
    refuse(0, "the list has too many entries");
  }
  const char closing = ")]}"[std::string_view("([{").find(text[open])];
  std::size_t close = text.rfind(closing);
  const Json json = Json::parse(text.substr(open, close + 1 - open), nullptr, false, true);
  if (json.is_discarded()) close = text.find(closing, open);
  if (close == npos) refuse(line_at(text, open), "this bracket is never closed; close it");
  const std::size_t next = find_array(text, close);
  if (next < text.size()) refuse(line_at(text, next), second_array);
  const std::size_t around = line_at(text, open) - 2 + line_at(text.substr(close), npos);
  if (around > 2) {
    notes.push_back(remark("skipped_line", "skipped {} lines around the array", around));
  }
  if (!json.is_discarded()) {
    read_json(json, visit);
    return true;
  }
  std::string items(line_at(text, open) - 1, '\n');  // so that lines keep their numbers
  items += text.substr(open + 1, close - open - 1);
  std::ranges::replace(items, '\t', ' ');
  visit({0, {"word"}, true});
  read_lines(std::move(items), [&](const Row& row) {
    for (const std::string& cell : row.cells) {
      if (has(cell, "[{:")) refuse(row.line, "this is neither JSON nor an array of quoted words");
      const std::string quoted = has(cell, "\\") ? '"' + cell + '"' : "0";
      const Json escaped = Json::parse(std::string_view(quoted), nullptr, false);
      Row word{row.line, {escaped.is_string() ? escaped.get<std::string>() : cell}};
      pass_on(word, visit);
    }
  });
  return true;
}

/// False unless the text has a count above its words, and flags after some, as in `crane/SM`.
bool read_hunspell(std::string_view rest, Remarks& notes, const Visit& visit) {
  const auto starts_flags = [](unsigned char last, char next) {
    return last >= 'A' && next == '/';
  };
  if (!puzzle_number(trimmed(take_line(rest))) ||
      std::ranges::adjacent_find(rest, starts_flags) == rest.end()) {
    return false;
  }
  notes.push_back(remark(
      "list_layout", "read the stems of a Hunspell dictionary, without the forms of their flags"));
  visit({1, {"word"}, true});
  for (std::size_t number = 2; !rest.empty(); ++number) {
    std::string_view stem = take_line(rest);
    stem = stem.substr(0, stem.find_first_of("/\t#"));
    if (has(stem, ":")) stem = stem.substr(0, stem.rfind(' ', stem.find(':')));  // crane po:noun
    if (stem = trimmed(stem); !stem.empty()) visit({number, {std::string(stem)}});
  }
  return true;
}

}  // namespace

void narrow_separators(std::string& text) {
  for (const char* wide : {"，,  ", "；;  ", "、,  "}) {
    for (std::size_t at = 0; (at = text.find(wide, at, 3)) != npos;) text.replace(at, 3, wide + 3);
  }
}

bool cut(std::string record, char separator, Row& row) try {
  row.cells.clear();
  (separator == ';'    ? cut_at<';'>
   : separator == '|'  ? cut_at<'|'>
   : separator == ' '  ? cut_at<' '>
   : separator == '\t' ? cut_at<'\t'>
                       : cut_at<','>)(std::move(record), row);
  return true;
} catch (const io::error::escaped_string_not_closed&) {
  return false;
}

void read_table(std::string text, Remarks& notes, const Visit& visit) {
  const std::size_t valid = std::min(valid_utf8_bytes(text), text.find('\0'));
  if (valid < text.size()) refuse(line_at(text, valid), "this is not UTF-8 text; save it as UTF-8");
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  for (std::size_t at = 0; (at = text.find('\r', at)) != npos; ++at) {
    text[at] = text[at + 1] == '\n' ? ' ' : '\n';
  }
  narrow_separators(text);
  if (read_hunspell(text, notes, visit) || read_code(text, notes, visit)) return;
  read_lines(std::move(text), visit);
}

}  // namespace deduce::words
