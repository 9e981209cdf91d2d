#include <fmt/format.h>

#include "words/list_reading.hpp"

namespace deduce::words {
namespace {

enum class Role { answer, word, other_word, weight, puzzle, idle, unknown, flag };

/// A name counts by itself, or else by its last word, as in `word count`.
Role role_of(std::string_view name) {
  constexpr std::array names{
      " answer solution secret ",
      " word ",
      word_names,
      " weight frequency freq count probability prob prior likelihood score occurrence share "
      "anzahl ",
      " # no nr num number puzzle wordle game day date id ",
      "  index row length rank position year note definition meaning comment hint clue result "};
  const std::string_view last = name.substr(name.find_last_of(" _") + 1);
  const auto has_it = [&](auto list) { return is_heading(name, list) || is_heading(last, list); };
  return static_cast<Role>(std::ranges::find_if(names, has_it) - names.begin());
}

Row cut_at_spaces(const Row& row) {
  const std::vector<std::string_view> cells = pieces(row[0], " ");
  return row.cells.size() == 1 ? Row{row.line, {cells.begin(), cells.end()}} : row;
}

/// The names of columns are words too, so a header must differ from a row of the list.
bool is_header(const Row& row, const std::vector<Role>& roles, const Row& next, bool spaced) {
  const auto known = roles.size() - std::ranges::count(roles, Role::unknown);
  if (roles.size() < 2 || std::ranges::any_of(row.cells, is_figure)) return false;
  const auto differs = [&](std::string_view cell) {
    return is_figure(cell) || length(cell) != length(row[0]) ||
           is_capitalised(cell) != is_capitalised(row[0]);
  };
  const bool as_wide = roles.size() == next.cells.size();
  const bool unlike = std::ranges::any_of(next.cells, differs) || (known == 2 && roles.size() == 2);
  const bool named = std::ranges::min(roles) <= Role::weight;
  return unlike &&
         (spaced ? named && as_wide && known == roles.size()
                 : (named || std::ranges::any_of(next.cells, is_figure)) && known + as_wide > 1);
}

}  // namespace

Picker by_header(Rows rows, bool past, Remarks& notes) {
  const bool lone = !rows[0].is_header && rows[0].cells.size() == 1;
  const auto has_spaces = [](const Row& row) { return row.cells.size() == 1 && has(row[0], " "); };
  const bool spaced =
      lone || (!rows[0].is_header && std::ranges::all_of(rows.subspan(1), has_spaces));
  const auto cut = [spaced](const Row& row) { return spaced ? cut_at_spaces(row) : row; };
  const Row header = cut(rows[0]);
  const Row first = rows.size() > 1 ? cut(rows[1]) : Row{};
  if (header.cells.empty() || header.cells.size() > 100) return {};
  std::vector<Role> roles;
  std::ranges::transform(header.cells, std::back_inserter(roles), role_of);
  if (!header.is_header && !is_header(header, roles, first, lone)) return {};

  const auto column = [&](Role role) -> std::size_t {
    return std::ranges::find(roles, role) - roles.begin();
  };
  std::size_t word = column(std::ranges::min(roles));
  if (roles[word] >= Role::weight) {  // the first column of text, or else of codes
    for (word = 0; word < roles.size() && (is_figure(first[word]) || first[word].empty());) ++word;
    if (word == roles.size()) word = roles[0] == Role::weight ? 1 : 0;
  }
  for (std::size_t at = 0; at < roles.size(); ++at) {
    const auto is_flag = [&](const Row& row) { return is_yes(row[at]) || is_no(row[at]); };
    if (roles[at] == Role::unknown && !spaced && std::ranges::all_of(rows.subspan(1), is_flag)) {
      roles[at] = Role::flag;
    }
  }
  const bool weighted = !past && column(Role::weight) < roles.size();
  const std::size_t weight = weighted ? column(Role::weight) : npos;
  if (roles.size() > (weighted ? 2 : 1)) {
    notes.push_back(
        remark("list_layout", "read the words from the column '{:.40}', and {}", header[word],
               weighted ? fmt::format("weights from '{:.40}'", header[weight]) : "no weights"));
  }

  return [=, row_of_pieces = Row{}](const Row& whole, Entries& entries) mutable {
    const Row& row = spaced ? row_of_pieces = cut(whole) : whole;
    if (row[word].empty()) return;
    if (weighted && row.cells.size() > roles.size()) refuse(row.line, too_wide);
    entries.words.push_back(row[word]);
    entries.weight = row[weight];
    for (std::size_t at = 0; at < roles.size(); ++at) {
      if (at == word || (roles[at] < Role::unknown && roles[at] != Role::puzzle)) continue;
      const auto ask = [&](const char* cause) {
        refuse(row.line,
               fmt::format("the column '{:.40}' {}, or name it 'note'", header[at], cause));
      };
      const bool of_puzzle =
          roles[at] == Role::puzzle || read_date(row[at]) != 0 || read_date(first[at]) != 0;
      if (of_puzzle ? past && row[at].empty() != first[at].empty()
                    : roles[at] == Role::flag && is_yes(row[at]) != is_yes(first[at])) {
        ask("may say which words count; keep only those rows");
      }
      if (!of_puzzle && !past && !weighted && is_number(row[at])) {
        ask("has numbers; name it 'weight'");
      }
      if (entries.puzzle.date == 0) entries.puzzle.date = read_date(row[at]);
      if (of_puzzle && !entries.puzzle.number) entries.puzzle.number = puzzle_number(row[at]);
    }
  };
}

}  // namespace deduce::words
