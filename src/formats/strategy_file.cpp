#include "formats/strategy_file.hpp"

#include <deduce/error.hpp>

namespace deduce {

const State& formats::on_one_board(const Position& position) {
  if (position.game().boards() > 1) throw Error("a strategy is for one board; leave out --boards");
  return Internals::of(position);
}

std::string write_strategy(const Strategy& strategy, const Position& position,
                           StrategyFormat format) {
  const State& state = formats::on_one_board(position);
  return format == StrategyFormat::json ? formats::write_json(strategy, state)
                                        : formats::write_tree(strategy, state);
}

}  // namespace deduce
