#include "cli/syntax/grammar.hpp"

#include <algorithm>
#include <charconv>

namespace deduce::cli {

std::vector<std::string> Flag::choices() const {
  const bool is_choice = !value.empty() && value.front() >= 'a' && value.front() <= 'z';
  return is_choice ? split(value, '|') : std::vector<std::string>{};
}

std::string FlagValue::text() const {
  if (text_.empty()) refuse("a value (" + std::string(flag_.value) + ")");
  return std::string(text_);
}

std::uint64_t FlagValue::large_number(std::uint64_t least, std::uint64_t most) const {
  std::uint64_t number = 0;
  const char* end = text_.data() + text_.size();
  const auto [stop, error] = std::from_chars(std::to_address(text_.begin()), end, number);
  if (error != std::errc{} || stop != end || number < least || number > most) {
    refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most) +
           (flag_.value.ends_with("|none") ? ", or none" : ""));
  }
  return number;
}

int FlagValue::number(int least, int most) const {
  return static_cast<int>(large_number(least, most));
}

std::size_t FlagValue::choice() const {
  const std::vector<std::string> choices = flag_.choices();
  const auto found = std::ranges::find(choices, text_);
  if (found == choices.end()) refuse("one of " + std::string(flag_.value));
  return found - choices.begin();
}

FlagValue FlagValue::part(std::size_t start, std::size_t length) const {
  return {flag_, text_.substr(start, length)};
}

void FlagValue::refuse(const std::string& wanted) const {
  throw Error(std::string(flag_.name) + " cannot take \"" + std::string(text_) + "\". Give " +
              wanted + ".");
}

const VerbSyntax& syntax_of(Verb verb) {
  return *std::ranges::find(verbs(), verb, &VerbSyntax::verb);
}

const Flag* find_flag(std::string_view name) {
  for (const FlagGroup& group : flag_groups()) {
    const auto found = std::ranges::find(group.flags, name, &Flag::name);
    if (found != group.flags.end()) return &*found;
  }
  return nullptr;
}

std::string usage(const VerbSyntax& verb, std::string_view game) {
  std::string line = "deduce ";
  if (game_verbs.contains(verb.verb)) line.append(game).append(" ");
  line.append(verb.name).append(" ");
  if (!verb.arguments.empty()) line.append(verb.arguments).append(" ");
  return line + "[options]";
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces(1);
  for (const char byte : text) {
    if (byte == separator) {
      pieces.emplace_back();
    } else {
      pieces.back() += byte;
    }
  }
  return pieces;
}

}  // namespace deduce::cli
