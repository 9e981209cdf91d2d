
#include <algorithm>
#include <deduce/riddle.hpp>
#include <unordered_set>
#include <utility>

#include "formats/lines.hpp"
#include "words/list_reading.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce {
namespace {

/// Without a label such as `words:`, and without the quotes of a line saved as one cell.
std::string_view unlabelled(std::string_view line) {
  line = words::trimmed(line);
  if (line.starts_with('"') && line.find('"', 1) == line.size() - 1) {
    line = line.substr(1, line.size() - 2);
  }
  const std::string_view first = line.substr(0, std::min(line.find(','), line.find("，")));
  for (const std::string_view colon : {":", "："}) {
    if (const std::size_t at = first.find(colon); at != std::string_view::npos) {
      return line.substr(at + colon.size());
    }
  }
  return line;
}

/// A line typed as a sentence has one full stop, after a word. Those of `u.s.` stay.
std::vector<std::string> without_full_stop(std::vector<std::string> entries,
                                           std::string_view line) {
  for (const std::string_view stop : {".", "。"}) {
    const std::size_t first = line.find(stop);
    if (first == std::string_view::npos || first != line.rfind(stop)) continue;
    for (std::string& entry : entries) {
      if (entry.ends_with(stop)) entry.resize(entry.size() - stop.size());
    }
    std::erase(entries, "");
  }
  return entries;
}

/// The separators may be mixed.
std::vector<std::string> entries_of(std::string line) {
  words::narrow_separators(line);
  bool quoted = false;
  for (char& byte : line) {
    quoted = quoted != (byte == '"');
    if (!quoted && (byte == ';' || byte == '\t' || byte == '|')) byte = ',';
  }
  words::Row row;
  if (quoted || !words::cut(std::move(line), ',', row)) throw Error(words::stray_quote);
  std::erase(row.cells, "");
  for (const std::string& entry : row.cells) {
    if (entry.size() <= limits::word_bytes) continue;
    throw Error("an entry is longer than 1000 bytes; separate the words with commas");
  }
  return std::move(row.cells);
}

struct EntryLine {
  std::size_t number = 0;
  std::vector<std::string> entries;
  bool labelled = false;
  std::optional<Error> problem = {};  ///< why it can only be talk
};

EntryLine split_entries(std::string_view text, std::size_t number) {
  if (words::valid_utf8_bytes(text) != text.size()) {
    throw Error("this is not UTF-8 text; save it as UTF-8");
  }
  const std::string_view rest = unlabelled(text);
  const bool labelled = rest.size() + 2 < words::trimmed(text).size();
  try {
    return {number, without_full_stop(entries_of(std::string(rest)), rest), labelled};
  } catch (const Error& error) {
    if (text.size() > limits::turn_line_bytes) throw;
    return {number, {std::string(text)}, labelled, error};
  }
}

std::optional<EntryLine> read_entry_line(formats::Lines& lines) {
  while (const std::optional<std::string> text = lines.next_raw()) {
    if (!words::is_remark(*text)) return split_entries(*text, lines.number());
  }
  return std::nullopt;
}

/// Such as `Library` or `谜底库` above a line of English words.
bool is_label(const EntryLine& line, const EntryLine& other) {
  const auto is_heading = [](const std::string& entry) {
    return words::is_heading(
        entry, " riddle word puzzle library dictionary answer solution input example sample ");
  };
  return std::ranges::all_of(line.entries, is_heading) ||
         (line.entries.size() == 1 && !words::is_ascii(line.entries[0]) &&
          words::is_ascii(other.entries[0]));
}

/// Whether a line may be a title, a date, a link or talk.
bool may_be_talk(const EntryLine& line, const EntryLine& next) {
  constexpr std::size_t most_clauses = 20;
  const auto is_no_word = [](const std::string& entry) {
    return !std::ranges::all_of(words::normalize(entry), words::is_letter);
  };
  if (line.entries.size() > most_clauses) return false;
  const std::u32string first = words::normalize(line.entries[0]);
  const bool without_capitals = first.empty() || words::to_upper(first[0]) == first[0];
  return std::ranges::any_of(line.entries, is_no_word) || is_label(line, next) ||
         (line.entries.size() == 1 && without_capitals) || (line.labelled && !next.labelled) ||
         (words::is_capitalised(line.entries[0]) && !words::is_capitalised(next.entries[0]));
}

/// Whether two entries, one of each line, are made of the same letters, as a solved riddle is.
bool solves_something(const EntryLine& riddles, const EntryLine& library) {
  const words::Alphabet folding({}, {.fold = true});
  const auto letters_of = [&](const std::string& entry) {
    std::u32string letters = folding.tiles(entry);
    std::erase_if(letters, words::is_space);
    std::ranges::sort(letters);
    letters.erase(std::ranges::unique(letters).begin(), letters.end());
    return letters;
  };
  std::unordered_set<std::u32string> wanted;
  for (const std::string& entry : riddles.entries) wanted.insert(letters_of(entry));
  return std::ranges::any_of(library.entries, [&](const std::string& entry) {
    return wanted.contains(letters_of(entry));
  });
}

/// The text alone decides, so the result does not depend on what else has arrived.
bool are_the_data(const EntryLine& riddles, const EntryLine& library) {
  if (riddles.entries.empty() || library.entries.empty()) return false;
  if (riddles.problem || library.problem) return false;
  return !(may_be_talk(riddles, library) || is_label(library, riddles)) ||
         solves_something(riddles, library);
}

/// Waits for further lines while these two are in doubt. If none comes, they are the data after
/// all.
void pass_talk(formats::Lines& lines, EntryLine& riddles, EntryLine& library, Remarks& notes) {
  while (!are_the_data(riddles, library)) {
    std::optional<EntryLine> third = read_entry_line(lines);
    if (!third) return;
    if (third->entries.empty()) continue;
    if (notes.size() == formats::max_talk) {
      throw Error(
          say("more than {} lines above this are not riddles; remove them", formats::max_talk));
    }
    if (library.problem && !riddles.entries.empty() && !may_be_talk(riddles, library)) return;
    const bool keeps_riddles =
        library.entries.empty() || (!riddles.entries.empty() && !may_be_talk(riddles, library));
    const EntryLine& skipped = keeps_riddles ? library : riddles;
    if (!skipped.entries.empty()) {
      notes.push_back(remark("skipped_line", "skipped line {}, {}, as a title or talk",
                             skipped.number, words::excerpt(words::normalize(skipped.entries[0]))));
    }
    if (!keeps_riddles) riddles = std::move(library);
    library = std::move(*third);
  }
  lines.note_the_rest("the library; all of it must be on that line", notes);
}

EntryLine read_required_line(formats::Lines& lines) {
  if (std::optional<EntryLine> line = read_entry_line(lines)) return std::move(*line);
  throw Error(
      "the input stops short; give the riddle words on one line and the library on the next, "
      "separated by commas");
}

RiddleInput read_two_lines(formats::Lines& lines) {
  RiddleInput input{.words = {}, .dictionary = {.name = "the library"}, .notes = {}};
  EntryLine riddles = read_required_line(lines);
  EntryLine library = read_required_line(lines);
  pass_talk(lines, riddles, library, input.notes);
  for (const EntryLine* line : {&riddles, &library}) {
    if (!line->problem) continue;
    lines.blame(line->number);
    throw Error(*line->problem);
  }
  // A spreadsheet has the labels in its first column.
  if (riddles.entries.size() > 1 && library.entries.size() > 1 &&
      words::is_heading(riddles.entries[0], " riddle ") &&
      words::is_heading(library.entries[0], " library ")) {
    input.notes.push_back(remark("skipped_labels", "skipped '{}' and '{}' as labels",
                                 riddles.entries[0], library.entries[0]));
    for (EntryLine* line : {&riddles, &library}) line->entries.erase(line->entries.begin());
  }
  const auto lacks_commas = [](const EntryLine& line) {
    return line.entries.size() == 1 && words::has(line.entries[0], " ");
  };
  if (lacks_commas(riddles) || lacks_commas(library)) {
    input.notes.push_back(
        remark("list_layout", "read a line with spaces as one entry, since commas separate words"));
  }
  input.words = std::move(riddles.entries);
  input.dictionary.words.reserve(library.entries.size());
  for (std::string& word : library.entries) input.dictionary.words.push_back({std::move(word)});
  return input;
}

}  // namespace

RiddleInput read_riddles(std::istream& input) {
  formats::Lines lines(input, limits::file_bytes);
  return lines.with_line_numbers([&] { return read_two_lines(lines); });
}

}  // namespace deduce
