#include "formats/classic_format.hpp"

#include <sstream>

#include "formats/colour_blocks.hpp"
#include "formats/lines.hpp"

namespace deduce::formats {
namespace {

/// Such as `4815 1A1B`.
bool is_number_turn(std::u32string_view line) {
  const std::vector<std::u32string_view> fields = split(line, U" ,;:|");
  return fields.size() > 1 && read_number(fields[0]) && read_number(fields[1].substr(0, 1)) &&
         !read_number(fields.back());
}

}  // namespace

ClassicFormat classic_format(const Game& game, const std::string& text) {
  constexpr std::size_t enough = 1000;
  std::istringstream input(text);
  Lines lines(input, limits::file_bytes);
  std::size_t count = 0;
  std::size_t ends = 0;
  std::size_t lone_letters = 0;
  bool only_a_count = false;
  return lines.with_line_numbers([&] {
    for (std::optional<std::u32string> line; count < enough && (line = lines.next()); ++count) {
      const std::vector<std::u32string_view> fields = split(*line);
      only_a_count = count == 0 && fields.size() == 1 && read_number(fields[0]);
      if (ends == 0 && is_number_turn(*line)) return ClassicFormat::number;
      if (!starts_colour_blocks(game, *line)) continue;
      if (read_number(line->substr(line->size() - 1))) return ClassicFormat::blocks;
      ++(fields[0].size() == 1 ? lone_letters : ends);
    }
    if (only_a_count) return ClassicFormat::number;
    // The riddle's two lines may be the word END, but they are no more than two.
    return ends > 0 && ends + lone_letters > 2 ? ClassicFormat::blocks : ClassicFormat::riddle;
  });
}

}  // namespace deduce::formats
