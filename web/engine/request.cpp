#include "request.hpp"

#include <sstream>
#include <utility>
#include <vector>

namespace deduce::web {
namespace {

Mode read_mode(const std::string& name) {
  if (name == "hard") return Mode::hard;
  return name == "consistent" ? Mode::consistent : Mode::any;
}

std::string without_solved_boards(const std::string& feedback, const Position& position) {
  std::istringstream boards(feedback + ',');
  std::string result;
  int board = 0;
  for (std::string tiles; std::getline(boards, tiles, ','); ++board) {
    if (board > 0) result += ',';
    if (board >= position.game().boards() || !position.solved(board)) result += tiles;
  }
  return result;
}

}  // namespace

void Memory::add_list(WordList list) {
  const std::string name = list.name;
  lists_[name] = std::move(list);
  game_.reset();
}

std::optional<WordList> Memory::list(const Json& fields, const char* key) const {
  const auto name = optional_field<std::string>(fields, key);
  return name ? std::optional(lists_.at(*name)) : std::nullopt;
}

const Game& Memory::game(const Json& options) {
  if (game_ && options == options_) return *game_;
  const Game game({.name = options.at("name"),
                   .length = optional_field<int>(options, "length"),
                   .mode = read_mode(options.value("mode", "")),
                   .max_guesses = optional_field<int>(options, "limit"),
                   .boards = options.value("boards", 1),
                   .answers = list(options, "answers"),
                   .guesses = list(options, "guesses"),
                   .banned = options.value("banned", std::vector<std::string>{}),
                   .accents = {.fold = options.value("fold", false)},
                   .colors = optional_field<int>(options, "colors"),
                   .repeats = optional_field<bool>(options, "repeats"),
                   .leading_zero = options.value("zero", false)});
  options_ = options;
  return game_.emplace(game);
}

Position Request::position() const {
  Position position(game());
  for (const Json& turn : fields.at("turns")) {
    if (position.won()) break;
    position =
        position.after({turn.at("guess"), without_solved_boards(turn.at("feedback"), position)});
  }
  return position;
}

}  // namespace deduce::web
