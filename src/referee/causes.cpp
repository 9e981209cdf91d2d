#include "referee/causes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <map>

#include "referee/possible_feedback.hpp"

namespace deduce {
namespace {

using Sentences = std::vector<std::string>;

bool fits(const State& state, int board, const Code& code) {
  const games::Rules& rules = state.rules();
  return std::ranges::all_of(state.turns, [&](const CodedTurn& coded) {
    const Feedback feedback = coded.feedback[board];
    return feedback == CodedTurn::none || rules.score(coded.guess, code) == feedback;
  });
}

bool has_repeats(const Code& code) {
  const std::u16string_view symbols = games::symbols_of(code);
  for (std::size_t i = 1; i < symbols.size(); ++i) {
    if (symbols.find(symbols[i]) < i) return true;
  }
  return false;
}

std::string_view code_noun(const State& state) {
  return state.definition().spelling.symbols.empty() ? "word" : "code";
}

Sentences impossible_feedback(const State& state, int board) {
  constexpr std::size_t shown = 5;
  Sentences found;
  for (std::size_t turn = 0; turn < state.turns.size() && found.size() < shown; ++turn) {
    const CodedTurn& coded = state.turns[turn];
    const Feedback feedback = coded.feedback[board];
    if (feedback == CodedTurn::none || can_occur(state.rules(), coded.guess, feedback)) continue;
    found.push_back(fmt::format("The feedback of turn {} is impossible: no {} can score {} for {}.",
                                turn + 1, code_noun(state), state.rules().spell(feedback),
                                games::spell(coded.guess)));
  }
  return found;
}

/// Visits every code that starts with the first `filled` symbols of `code`.
template <typename Visit>
void for_each_code(const games::Spelling& spelling, Code& code, int filled, const Visit& visit) {
  if (filled == spelling.length) return visit(code);
  for (const games::Symbol symbol : spelling.symbols) {
    code[filled] = symbol;
    for_each_code(spelling, code, filled + 1, visit);
  }
}

/// The options of a peg game under which some codes would fit.
Sentences other_variants(const State& state) {
  const games::Definition& game = state.definition();
  const auto starts_with_zero = [&](Index secret) { return game.guesses[secret][0] == u'0'; };
  const bool bars_repeats = std::ranges::none_of(game.guesses, has_repeats);
  const bool bars_zero = game.spelling.symbols.find(u'0') != std::u16string::npos &&
                         std::ranges::none_of(game.secrets, starts_with_zero);
  std::map<std::string_view, std::size_t> counts;
  const auto count = [&](const Code& code) {
    if (!fits(state, 0, code)) return;
    const bool needs_zero = bars_zero && code[0] == u'0';
    if (bars_repeats && has_repeats(code)) {
      ++counts[needs_zero ? "--repeats and --leading-zero" : "--repeats"];
    } else if (needs_zero) {
      ++counts["--leading-zero"];
    }
  };
  if (bars_repeats &&
      std::pow(game.spelling.symbols.size(), game.spelling.length) <= limits::codes) {
    Code code{};
    for_each_code(game.spelling, code, 0, count);
  } else if (bars_zero) {
    for (const Code& code : game.guesses) {
      if (code[0] == u'0') count(code);
    }
  }
  Sentences found;
  for (const auto& [options, codes] : counts) {
    found.push_back(fmt::format("The game may be another variant: {} code{} would fit with {}.",
                                codes, codes == 1 ? "" : "s", options));
  }
  return found;
}

/// The listed guesses that fit, the likeliest first.
Sentences fitting_guesses(const State& state, int board, const games::Definition& lists) {
  constexpr std::size_t shown = 5;
  Indices fitting;
  for (Index guess = 0; guess < lists.guesses.size(); ++guess) {
    if (fits(state, board, lists.guesses[guess])) fitting.push_back(guess);
  }
  std::ranges::stable_sort(fitting, std::greater{}, [&](Index at) { return lists.weight(at); });
  Sentences names;
  for (std::size_t i = 0; i < std::min(shown, fitting.size()); ++i) {
    names.push_back(games::spell(lists.guesses[fitting[i]]));
  }
  if (fitting.size() > shown) names.back() += fmt::format(" and {} more", fitting.size() - shown);
  return names;
}

std::string outside_the_list(const State& state, int board) {
  if (!state.setup().own_lists) return "The secret may be outside Deduce's list of answers.";
  Sentences names = fitting_guesses(state, board, state.definition());
  if (names.empty() && state.rules().has_tiles()) {
    const GameOptions built_in{.name = state.game.name(), .length = state.game.length()};
    names = fitting_guesses(state, board, games::define(built_in));
  }
  if (names.empty()) return "The secret may be outside the given list.";
  return fmt::format("The secret may be outside the given list: {} would fit.",
                     fmt::join(names, ", "));
}

}  // namespace

Sentences other_causes(const State& state, int board) {
  if (state.start.candidates->empty()) {
    return {"No listed word fits the colour blocks. Check that positions are counted from 0."};
  }
  Sentences found = impossible_feedback(state, board);
  if (!found.empty()) return found;
  for (const std::string& word : state.setup().options.banned) {
    const Code code = state.definition().spelling.read(word);
    if (fits(state, board, code)) {
      found.push_back(fmt::format("The banned {} would fit.", games::spell(code)));
    }
  }
  if (state.rules().has_tiles() || state.setup().own_lists) {
    found.push_back(outside_the_list(state, board));
  } else {
    std::ranges::move(other_variants(state), std::back_inserter(found));
  }
  return found;
}

}  // namespace deduce
