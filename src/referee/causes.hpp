#pragma once

#include <deduce/explain.hpp>
#include <vector>

#include "position/state.hpp"

namespace deduce {

enum class CauseKind {
  impossible_feedback,  ///< no code can give `feedback` in `turn`
  colour_blocks,        ///< no listed word fits them
  banned,               ///< a banned word would fit
  outside_list,         ///< the secret may be unlisted; `count` known words would fit
  other_variant,        ///< `count` codes would fit with `options`
  wrong_turn,           ///< several tiles of `turn` may be wrong; `feedback` leaves `count`
  several_wrong,        ///< no change to one turn leaves a candidate
};

enum class Likelihood { unlikely, possible, likely };

/// What the tiles say of a secret.
struct KnownTiles {
  std::vector<text::Remark> pattern;  ///< each tile's letter, if it is known
  std::vector<text::Plain> present;   ///< letters that still need a place
  std::vector<text::Plain> absent;
};

/// A reason why nothing may fit, for a program that words it in its own terms.
struct Cause {
  CauseKind kind = CauseKind::outside_list;
  Ordinal board = 0;
  std::optional<Ordinal> turn = {};
  text::Remark feedback = {};             ///< that cannot occur, or that would be right
  std::size_t count = 0;                  ///< of the words that would fit
  std::vector<text::Secret> words = {};   ///< the likeliest few of those
  std::vector<text::Plain> options = {};  ///< with which they would, such as `repeats`
  Maybe<Likelihood> likelihood = {};      ///< of an unlisted secret, against a wrong tile
  Maybe<KnownTiles> known = {};           ///< of an unlisted secret
};

struct DetailedDiagnosis : Diagnosis {
  std::vector<Cause> details;  ///< of each cause
};

DetailedDiagnosis diagnose_in_detail(const State& state);

/// Why nothing fits a board, other than a slip in one turn: feedback that cannot
/// occur, another variant of the game, or a secret that is banned or not listed. `near_share` is
/// the share of the secrets' weight that would fit but for one wrong tile.
std::vector<Cause> other_causes(const State& state, int board, double near_share);

/// The case that a board's secret is not listed, weighed against a wrong tile, for which see
/// `other_causes`. Nothing if the tiles contradict each other.
std::optional<Cause> outside_the_list(const State& state, int board, double near_share);

/// The chance that a new word, spelt like the listed answers, fits every turn of a board. It is 0
/// if the tiles contradict each other, and falls short where very many spellings fit.
double chance_that_a_new_word_fits(const State& state, int board);

Message sentence_for(const State& state, const Cause& cause);

}  // namespace deduce
