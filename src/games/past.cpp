#include "games/past.hpp"

#include <unordered_set>

#include "games/own_lists.hpp"
#include "words/list_reading.hpp"

namespace deduce::games {
namespace {

/// What is left of an earlier answer's weight. Editors seldom repeat one, but they do.
constexpr double repeat_share = 0.06;

void discount(Definition& game, std::vector<PastAnswer> answers) {
  if (answers.empty()) return;
  game.without_past = std::make_shared<const Definition>(game);
  game.past = std::move(answers);
  std::unordered_set<Code, CodeHash> past;
  for (const PastAnswer& answer : game.past) past.insert(answer.code);
  for (const Index secret : game.secrets) {
    if (!past.contains(game.guesses[secret])) continue;
    game.weights.resize(game.guesses.size(), 1);
    game.weights[secret] *= repeat_share;
    game.symmetry = {};
  }
}

bool is_later(const Puzzle& one, const Puzzle& other) {
  if (one.date != 0 && other.date != 0) return one.date > other.date;
  return one.number && other.number && *one.number > *other.number;
}

}  // namespace

void discount_past_answers(Definition& game, const WordList& given) {
  const auto is_text = [](const Word& entry) { return words::has(entry.text, " \t\r\n,;|:\""); };
  std::optional<WordList> read;
  if (given.puzzles.empty() && std::ranges::any_of(given.words, is_text)) {
    std::string text;
    for (const Word& entry : given.words) text.append(entry.text).push_back('\n');
    read = words::read_list(std::move(text), given.name, true);
  }
  const WordList& list = read ? *read : given;
  std::vector<PastAnswer> answers;
  // A program may keep the answers of all its games in one list, and have none yet for this one.
  for (const Listed& entry : select(list, game, !read)) {
    const auto at = static_cast<std::size_t>(entry.word - list.words.data());
    answers.push_back({entry.code, at < list.puzzles.size() ? list.puzzles[at] : Puzzle{}});
  }
  discount(game, std::move(answers));
}

std::shared_ptr<const Definition> before_puzzle(const Definition& game,
                                                std::span<const Code> secrets) {
  std::vector<PastAnswer> earlier = game.past;
  for (const Code& secret : secrets) {
    std::optional<Puzzle> own;  // of an answer that came twice, the later
    for (const auto& [code, puzzle] : game.past) {
      if (code == secret && (!own || *own == Puzzle{} || is_later(puzzle, *own))) own = puzzle;
    }
    std::erase_if(earlier, [&](const PastAnswer& answer) {
      return own && (answer.code == secret ? !is_later(*own, answer.puzzle)
                                           : is_later(answer.puzzle, *own));
    });
  }
  if (earlier.size() == game.past.size()) return nullptr;
  auto before = std::make_shared<Definition>(*game.without_past);
  discount(*before, std::move(earlier));
  before->put_likeliest_first();
  return before;
}

}  // namespace deduce::games
