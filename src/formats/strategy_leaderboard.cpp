// The leaderboard format: a line for each secret, with its guesses between commas.
//
//   salet,courd,nymph
//   salet,courd

#include <fmt/format.h>

#include <deduce/error.hpp>
#include <sstream>

#include "formats/lines.hpp"
#include "formats/strategy_file.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {
namespace {

constexpr std::size_t max_problems = 20;

/// Adds one game. It gives the problem with it, if there is one.
std::string add_game(Strategy& root, std::span<const std::string> guesses, const State& state) {
  const games::Rules& rules = state.rules();
  const Code secret = state.spelling().read(guesses.back());
  Strategy* node = &root;
  for (const std::string& written : guesses) {
    const Code guess = state.spelling().read(written);
    const std::string spelt = state.spelling().spell(guess);
    if (node->guess.empty()) node->guess = spelt;
    if (node->guess != spelt) {
      return fmt::format("it plays {} where an earlier line with the same feedback plays {}", spelt,
                         node->guess);
    }
    const Feedback feedback = rules.score(guess, secret);
    const auto known = std::ranges::find(node->next, rules.spell(feedback), &Strategy::feedback);
    node = known != node->next.end()
               ? &*known
               : &node->next.emplace_back(Strategy{rules.spell(feedback), "", 0, {}});
    if (feedback != rules.win()) continue;
    if (guess == secret && &written != &guesses.back()) return "it goes on after its win";
    break;
  }
  return "";
}

}  // namespace

std::string write_leaderboard(const Strategy& strategy, const State& state, bool weighted) {
  const games::Definition& game = state.definition();
  Indices secrets = covered_secrets(state, weighted);
  std::ranges::sort(secrets);
  std::string text;
  for (const Index index : secrets) {
    const Code& secret = game.guesses[index];
    for (const Strategy* node = &strategy; node != nullptr;) {
      const Code guess = game.spelling.read(node->guess);
      if (guess != secret) text += game.spelling.spell(guess) + ',';
      const std::string feedback = game.rules->spell(game.rules->score(guess, secret));
      const auto next = std::ranges::find(node->next, feedback, &Strategy::feedback);
      node = next == node->next.end() ? nullptr : &*next;
    }
    text += game.spelling.spell(secret) + '\n';
  }
  return text;
}

Games read_leaderboard(std::string_view text) {
  std::istringstream input{std::string(text)};
  Lines lines(input);
  Games games;
  lines.with_line_numbers([&] {
    while (const std::optional<std::u32string> line = lines.next()) {
      const std::vector<std::u32string_view> fields = split(*line, U" ,;");
      if (std::ssize(fields) > limits::strategy_depth) {
        throw Error(
            say("a game has over {} guesses; give a smaller strategy", limits::strategy_depth));
      }
      if (fields.empty()) continue;
      std::vector<std::string>& guesses = games.emplace_back();
      for (const std::u32string_view field : fields) guesses.push_back(words::to_utf8(field));
    }
  });
  // A title or a header does not start with the first guess.
  if (games.size() > 1 && games[0][0] != games[1][0]) {
    games.erase(games.begin());
  }
  const bool has_commas = text.find_first_of(",;\t") != std::string_view::npos;
  return has_commas || (games.size() == 1 && games[0].size() == 1) ? games : Games{};
}

Strategy join_games(const Games& games, const State& state, std::vector<std::string>& problems) {
  Strategy root;
  for (const std::vector<std::string>& guesses : games) {
    std::string problem;
    try {
      problem = add_game(root, guesses, state);
    } catch (const Error& error) {
      problem = error.what();
    }
    if (problem.empty() || problems.size() == max_problems) continue;
    problems.push_back(fmt::format("The line for {:.40}: {}.", guesses.back(), problem));
  }
  return root;
}

}  // namespace deduce::formats
