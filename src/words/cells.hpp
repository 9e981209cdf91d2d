#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// One line of a list, as people and spreadsheets write it.
namespace deduce::words {

/// True of the bytes that can start no blank, separator or quote: nearly all in a usual list.
inline bool is_plain(char byte) {
  static constexpr auto plain = [] {
    std::array<bool, 256> table{};
    for (std::size_t code = '('; code < table.size(); ++code) table.at(code) = true;
    for (const char special : std::string_view(",;|[]`\xc2\xe2\xe3\xef")) {
      table.at(static_cast<unsigned char>(special)) = false;
    }
    return table;
  }();
  return plain[static_cast<unsigned char>(byte)];
}

/// Cuts one line at commas, semicolons and tabs, plain or full-width, and appends the cells.
/// With `decimal_commas`, a comma between digits stays. Returns false if there would then be more
/// than `most`.
bool split_cells(std::string_view line, bool decimal_commas, std::size_t most,
                 std::vector<std::string_view>& cells);

/// Without the spaces, plain or wide, and the invisible characters at either end.
std::string_view trimmed(std::string_view text);

/// Whether a line is a comment, a code fence or a spreadsheet's `sep=;`, which no format reads.
bool is_remark(std::string_view line);

/// Trimmed, and without a pair of quotation marks around it.
std::string_view unquoted(std::string_view cell);

/// Why a cell cannot be a word, if it is too long or has a stray quotation mark.
std::optional<std::string> entry_problem(std::string_view cell);
std::string too_many_entries();

/// Throws `Error` with the place in front of `problem`.
[[noreturn]] void refuse(std::string_view name, std::size_t line, std::string_view problem);

}  // namespace deduce::words
