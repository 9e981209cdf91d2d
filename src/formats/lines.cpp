#include "formats/lines.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "words/cells.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {

std::u32string tidy(std::string_view text, const words::Alphabet& alphabet) {
  constexpr std::u32string_view blanks = U" \t\r\n\v\f\u00A0\u2002\u2003\u2009\u202F\u3000";
  constexpr std::u32string_view ignored =
      U"\"“”\u200B\u200E\u200F\u2060"
      U"\u061C\u202A\u202B\u202C\u2066\u2067\u2068\u2069";
  std::u32string tidied;
  for (const char32_t character : alphabet.lower(text)) {
    if (blanks.find(character) == std::u32string_view::npos) {
      if (ignored.find(character) == std::u32string_view::npos) tidied += character;
    } else if (!tidied.empty() && tidied.back() != U' ') {
      tidied += U' ';
    }
  }
  if (tidied.ends_with(U' ')) tidied.pop_back();
  return tidied;
}

std::vector<std::u32string_view> split(std::u32string_view text, std::u32string_view separators) {
  return words::pieces<std::u32string_view>(text, separators);
}

std::optional<int> read_number(std::u32string_view text) {
  if (text.empty()) return std::nullopt;
  std::int64_t number = 0;
  for (const char32_t digit : text) {
    if (digit < U'0' || digit > U'9') return std::nullopt;
    number = std::min<std::int64_t>(number * 10 + (digit - U'0'), std::numeric_limits<int>::max());
  }
  return static_cast<int>(number);
}

Lines::Lines(std::istream& input, std::size_t longest_line, words::Alphabet alphabet)
    : input_(input.rdbuf()), longest_line_(longest_line), alphabet_(std::move(alphabet)) {}

void Lines::refuse(const Error& error) const {
  const std::size_t line = std::max<std::size_t>(number_, 1);
  throw error.within(line_named(line), {.line = line});
}

bool Lines::count(int byte) {
  if (++bytes_ > limits::file_bytes) {
    throw Error(ErrorCode::too_large,
                say("the input is longer than {} MiB; give less", limits::file_bytes >> 20U));
  }
  // Looking ahead for the second half of CRLF could block, so it is dropped here instead.
  const int previous = std::exchange(previous_, byte);
  if (previous == '\r' && byte == '\n') return false;
  if (previous == '\r' || previous == '\n') ++number_;
  return true;
}

std::optional<std::string> Lines::next_raw() {
  std::string line;
  while (true) {
    const int byte = input_->sbumpc();
    if (byte == std::istream::traits_type::eof()) break;
    if (!count(byte)) continue;
    if (byte == '\n' || byte == '\r') return line;
    if (byte == 0) throw Error("the input has a zero byte, so it is not text; save it as UTF-8");
    if (line.size() == longest_line_) {
      throw Error(ErrorCode::too_large,
                  say("the line is longer than {} bytes; give one turn a line", longest_line_));
    }
    line += static_cast<char>(byte);
  }
  if (line.empty()) return std::nullopt;
  return line;
}

bool Lines::more_waiting() {
  constexpr std::string_view empty_row = " \t\r\n,;\x1a";
  while (input_->in_avail() > 0) {
    const auto byte = static_cast<char>(input_->sgetc());
    // A backtick closes a pasted code block.
    if (empty_row.find(byte) == std::string_view::npos) return byte != '`';
    count(input_->sbumpc());
  }
  return false;
}

void Lines::note_the_rest(std::string_view last_part, Remarks& notes) {
  const std::size_t last = number_;
  if (!more_waiting()) return;
  notes.push_back(
      remark("rest_ignored", "ignored the input after line {}, which is {}", last, last_part));
}

std::optional<std::u32string> Lines::next() {
  while (const std::optional<std::string> raw = next_raw()) {
    if (raw->empty() || words::is_remark(*raw)) continue;
    std::u32string line = tidy(*raw, alphabet_);
    // A spreadsheet saves an empty row as its separators.
    const bool empty = line.find_first_not_of(U" ,;") == std::u32string::npos;
    if (!empty && !line.starts_with(U"# ")) return line;
  }
  return std::nullopt;
}

}  // namespace deduce::formats
