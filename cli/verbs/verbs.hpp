#pragma once

#include "cli/syntax/options.hpp"

namespace deduce::cli {

enum class Exit {
  done = 0,
  negative = 1,  ///< nothing fits, no strategy exists, or a strategy is not valid
  error = 2,
  interrupted = 130,
};

// Each verb throws `Error` before it prints anything on standard output.
Exit run_score(const Options& options);
Exit run_filter(const Options& options);
Exit run_answer(const Options& options);
Exit run_hint(const Options& options);
Exit run_assist(const Options& options);
Exit run_play(const Options& options);
Exit run_review(const Options& options);
Exit run_solve(const Options& options);
Exit run_simulate(const Options& options);
Exit run_verify(const Options& options);
Exit run_riddle(const Options& options);
Exit run_anagram(const Options& options);

}  // namespace deduce::cli
