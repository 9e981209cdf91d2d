#include "position/unlisted.hpp"
#include "referee/causes.hpp"
#include "referee/known_letters.hpp"

namespace deduce {
namespace {

// These are assumptions, which is why the result is one of three words and not a number.
constexpr double chance_of_one_slip = 0.001;  // that a given tile is typed as a given wrong colour
constexpr double lacked_by_the_lexicon = 0.005;
constexpr double lacked_by_a_list = 0.03;
constexpr double odds_of_likely = 4;
constexpr double odds_of_possible = 0.1;

/// The listed guesses that fit, the likeliest first.
Cause fitting_guesses(const State& state, int board, const games::Definition& lists) {
  constexpr std::size_t shown = 5;
  Indices fitting;
  for (Index guess = 0; guess < lists.guesses.size(); ++guess) {
    if (fits_turns(state, board, lists.guesses[guess])) fitting.push_back(guess);
  }
  std::ranges::stable_sort(fitting, std::greater{}, [&](Index at) { return lists.weight(at); });
  Cause cause{.kind = CauseKind::outside_list, .count = fitting.size()};
  std::erase_if(fitting, [&](Index guess) { return lists.is_offensive(guess); });
  for (std::size_t i = 0; i < std::min(shown, fitting.size()); ++i) {
    cause.words.push_back(lists.spelling.spell(lists.guesses[fitting[i]]));
  }
  return cause;
}

Cause known_words_that_fit(const State& state, int board) {
  if (!state.setup().own_lists) return {.kind = CauseKind::outside_list};
  Cause cause = fitting_guesses(state, board, state.definition());
  if (cause.count > 0 || state.definition().of_all_codes) return cause;
  return fitting_guesses(state, board, games::built_in(state.setup().options));
}

}  // namespace

std::optional<Cause> outside_the_list(const State& state, int board, double near_share) {
  Cause cause = known_words_that_fit(state, board);
  if (!state.rules().traits().gives_clues) return cause;
  const double share =
      std::max(chance_that_a_new_word_fits(state, board),
               static_cast<double>(cause.count) /
                   static_cast<double>(cause.count + state.definition().guesses.size()));
  if (share == 0) return std::nullopt;
  cause.known = KnownLetters(state, board).tiles(state.spelling());
  cause.likelihood = Likelihood::unlikely;
  if (!may_lack_answers(state)) return cause;

  const double unlisted =
      share * (state.setup().own_lists ? lacked_by_a_list : lacked_by_the_lexicon);
  const double one_slip = near_share * chance_of_one_slip;
  // Two slips, or a mistyped guess, can leave any word. This stands for those.
  const double mistake = one_slip + chance_of_one_slip * chance_of_one_slip /
                                        static_cast<double>(state.start.candidates->size());
  if (state.boards[board].solved || unlisted > odds_of_likely * mistake) {
    cause.likelihood = Likelihood::likely;
  } else if (unlisted > odds_of_possible * mistake) {
    cause.likelihood = Likelihood::possible;
  }
  return cause;
}

}  // namespace deduce
