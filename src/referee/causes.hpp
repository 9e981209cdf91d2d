#pragma once

#include <deduce/explain.hpp>
#include <string>
#include <vector>

#include "position/state.hpp"

namespace deduce {

/// A reason why nothing may fit, for a program that words it in its own terms.
struct Cause {
  enum class Kind {
    impossible_feedback,  ///< no code can give `feedback` in `turn`
    colour_blocks,        ///< no listed word fits them
    banned,               ///< a banned word would fit
    outside_list,         ///< the secret may be unlisted; `count` known words would fit
    other_variant,        ///< `count` codes would fit with `options`
    wrong_turn,           ///< several tiles of `turn` may be wrong; `feedback` leaves `count`
    several_wrong,        ///< no change to one turn leaves a candidate
  };

  enum class Likelihood { unlikely, possible, likely };

  Kind kind = Kind::outside_list;
  int board = 0;
  std::optional<int> turn = {};
  std::string feedback = {};
  std::size_t count = 0;
  std::vector<std::string> words = {};    ///< the likeliest few that would fit
  std::vector<std::string> options = {};  ///< such as `repeats` and `leading_zero`

  // For `outside_list`, in a tile game.
  Likelihood likelihood = Likelihood::unlikely;  ///< against a wrong tile
  std::vector<std::string> pattern = {};         ///< each tile's letter; empty if it is not known
  std::vector<std::string> present = {};         ///< letters that still need a place
  std::vector<std::string> absent = {};
};

struct DetailedDiagnosis {
  std::vector<Repair> repairs;
  std::vector<Cause> causes;
};

/// What `diagnose` puts into words.
DetailedDiagnosis diagnose_in_detail(const State& state);

/// Why nothing fits a board, other than a slip in one turn: feedback that cannot
/// occur, another variant of the game, or a secret that is banned or not listed. `near_share` is
/// the share of the secrets' weight that would fit but for one wrong tile.
std::vector<Cause> other_causes(const State& state, int board, double near_share);

/// It names no word that could be the secret but those in `cause.words`.
std::string sentence_for(const State& state, const Cause& cause);

}  // namespace deduce
