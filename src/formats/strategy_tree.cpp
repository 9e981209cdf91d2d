// Alex Selby's text format: a line for each secret, of guesses and their feedback. The number after
// a feedback counts the guesses so far, and what a line shares with the one above is left blank.
//
//   salet BBBBB1 courd BBBBB2 nymph GGGGG3
//                      GGGGG2
//
// A slash keeps that number apart from feedback that ends in a digit, as in 2/1.

#include <deduce/error.hpp>
#include <map>
#include <sstream>

#include "formats/lines.hpp"
#include "formats/strategy_file.hpp"
#include "position/state.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {
namespace {

std::string label(const games::Rules& rules, Feedback feedback, int depth) {
  std::string text = rules.spell(feedback);
  for (char& letter : text) letter = static_cast<char>(words::to_upper(letter));
  if (text.back() >= '0' && text.back() <= '9') text += '/';
  return text + std::to_string(depth);
}

void write_node(const games::Definition& game, const Strategy& node, const Indices& secrets,
                int depth, std::size_t column, std::string& out) {
  const games::Rules& rules = *game.rules;
  const Code guess = game.spelling.read(node.guess);
  Parts parts = parts_of(game, guess, secrets);
  std::map<std::string, const Strategy*> branches;
  for (const Strategy& branch : node.next) {
    branches[label(rules, rules.read(branch.feedback), depth)] = &branch;
  }
  if (branches.empty() || parts.contains(rules.win())) {
    branches[label(rules, rules.win(), depth)] = nullptr;
  }

  out += game.spelling.spell(guess) + ' ';
  column += rules.length() + 1;
  for (const auto& [text, branch] : branches) {
    if (out.ends_with('\n')) out.append(column, ' ');
    out += text + (branch != nullptr ? ' ' : '\n');
    if (branch == nullptr) continue;
    write_node(game, *branch, parts[rules.read(branch->feedback)], depth + 1,
               column + text.size() + 1, out);
  }
}

/// Builds a strategy line by line.
class TreeReader {
 public:
  void add_line(std::u32string_view line) {
    const std::vector<std::u32string_view> fields = split(line, U" ,;");
    // A line ends in feedback, so it starts with a guess if its fields pair up.
    const bool from_root = fields.size() % 2 == 0;
    if (from_root) start_at_root(words::to_utf8(fields[0]));
    for (std::size_t i = from_root ? 1 : 0; i < fields.size(); i += 2) {
      const auto [feedback, depth] = read_label(fields[i]);
      if (depth > path_.size() || (i > 0 && depth != path_.size())) {
        throw Error(say("{} does not follow a guess number {}; a line is missing or cut",
                        words::excerpt(fields[i]), depth));
      }
      path_.resize(depth);
      branch(feedback, i + 1 < fields.size() ? words::to_utf8(fields[i + 1]) : "");
    }
  }

  Strategy take() && { return std::move(root_); }

 private:
  static std::pair<std::string, std::size_t> read_label(std::u32string_view field) {
    const std::size_t digits = field.find_last_not_of(U"0123456789") + 1;
    const int depth = read_number(field.substr(digits)).value_or(0);
    if (digits == 0 || depth < 1 || depth > limits::strategy_depth) {
      throw Error(say(
          "expected feedback and a guess number from 1 to {}, such as BYGBB1, in place of {}; end "
          "each line with its win",
          limits::strategy_depth, words::excerpt(field)));
    }
    return {words::to_utf8(field.substr(0, field[digits - 1] == U'/' ? digits - 1 : digits)),
            depth};
  }

  void start_at_root(const std::string& guess) {
    if (!root_.guess.empty() && root_.guess != guess) {
      throw Error(say(
          "the line is cut, or starts with a second first guess, '{:.40}'; give one whole strategy",
          guess));
    }
    root_.guess = guess;
    path_ = {&root_};
  }

  /// A line that repeats the start of the one above, and does not leave it blank, adds nothing.
  void branch(const std::string& feedback, const std::string& guess) {
    std::vector<Strategy>& next = path_.back()->next;
    if (next.empty() || next.back().feedback != feedback || next.back().guess != guess) {
      if (++branches_ > max_branches) throw Error("the strategy is too large; give a smaller one");
      next.push_back({.feedback = feedback, .guess = guess, .next = {}});
    }
    if (!guess.empty()) path_.push_back(&next.back());
  }

  /// More than a real file within the limit on size has room for.
  static constexpr std::size_t max_branches = limits::file_bytes / 16;

  Strategy root_;
  std::vector<Strategy*> path_;
  std::size_t branches_ = 0;
};

}  // namespace

std::string write_tree(const Strategy& strategy, const State& state, bool weighted) {
  std::string text;
  write_node(state.definition(), strategy, covered_secrets(state, weighted), 1, 0, text);
  return text;
}

Strategy read_tree(std::string_view text) {
  std::istringstream input{std::string(text)};
  Lines lines(input);
  TreeReader reader;
  lines.with_line_numbers([&] {
    while (const std::optional<std::u32string> line = lines.next()) reader.add_line(*line);
  });
  Strategy root = std::move(reader).take();
  if (root.guess.empty()) throw Error("the file is empty; give one that solve --tree wrote");
  return root;
}

}  // namespace deduce::formats
