#pragma once

#include "position/state.hpp"

namespace deduce {

/// The chance that a new word, spelt like the listed answers, fits every turn of a board. It is 0
/// if the tiles contradict each other, and falls short where very many spellings fit.
double chance_that_a_new_word_fits(const State& state, int board);

}  // namespace deduce
