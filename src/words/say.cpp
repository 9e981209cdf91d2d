
#include <algorithm>

namespace deduce {
namespace {

std::string replaced(std::string text, char from, char to) {
  std::ranges::replace(text, from, to);
  return text;
}

void add_words(std::string_view words, std::vector<Piece>& pieces) {
  while (!words.empty()) {
    std::size_t size =
        std::min({words.find("--"), words.find('`'), words.find("; "), words.size()});
    if (size > 0) {
      pieces.push_back({Role::text, std::string(words.substr(0, size))});
    } else if (words[0] == ';') {
      pieces.push_back({Role::pause, std::string(words.substr(0, size = 2))});
    } else if (words[0] == '`') {
      size = std::min(words.find('`', 1), words.size() - 1) + 1;
      pieces.push_back({Role::command, std::string(words.substr(1, size - 2))});
    } else {
      size = std::min(words.find_first_not_of("-abcdefghijklmnopqrstuvwxyz"), words.size());
      pieces.push_back({Role::option, replaced(std::string(words.substr(2, size - 2)), '-', '_')});
    }
    words.remove_prefix(size);
  }
}

Wording marked_up(std::string_view words) {
  Wording wording;
  add_words(words, wording.pieces);
  return wording;
}

}  // namespace

Message::Message(const char* words) : Message(marked_up(words)) {}

Message::Message(std::string value)
    : Message(Wording{.pieces = {{Role::value, std::move(value)}}}) {}

Message::Message(Wording wording) : wording_(std::move(wording)) {
  for (const Piece& piece : wording_.pieces) {
    if (piece.role == Role::option) append("--");
    append(piece.role == Role::option ? replaced(piece.text, '_', '-') : piece.text);
  }
}

Wording fill_in(std::string_view pattern, fmt::format_args values,
                std::span<const Message* const> messages) {
  Wording wording;
  std::string words;
  std::size_t next = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const bool is_brace = pattern[at] == '{' || pattern[at] == '}';
    if (!is_brace || pattern[at + 1] == pattern[at]) {
      words += pattern[at += is_brace ? 1 : 0];
      continue;
    }
    add_words(std::exchange(words, {}), wording.pieces);
    std::string_view field = pattern.substr(at + 1, pattern.find('}', at) - at - 1);
    at += field.size() + 1;
    const bool is_numbered = !field.empty() && field[0] != ':';
    const std::size_t index = is_numbered ? field[0] - '0' : next++;
    field.remove_prefix(is_numbered ? 1 : 0);
    if (messages[index] != nullptr && field.empty()) {
      std::ranges::copy(messages[index]->wording().pieces, std::back_inserter(wording.pieces));
    } else {
      wording.pieces.push_back(
          {Role::value, fmt::vformat(fmt::format("{{{}{}}}", index, field), values)});
    }
  }
  add_words(words, wording.pieces);
  return wording;
}

}  // namespace deduce
