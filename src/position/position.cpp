#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/position.hpp>
#include <utility>

#include "position/legality.hpp"
#include "position/state.hpp"

namespace deduce {

Position::Position(const Game& game) : Position(Internals::wrap(State(game))) {}

Position::Position(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

const State& Internals::of(const Position& position) { return *position.data_; }

Position Internals::wrap(State state) {
  return Position(std::make_shared<Position::Data>(Position::Data{std::move(state)}));
}

Position Position::after(const Turn& turn) const {
  return Internals::wrap(data_->after(data_->read(turn)));
}

const Game& Position::game() const { return data_->game; }

std::vector<Turn> Position::turns() const {
  std::vector<Turn> all;
  all.reserve(data_->turns.size());
  for (const CodedTurn& turn : data_->turns) all.push_back(data_->spell(turn));
  return all;
}

bool Position::solved(int board) const { return data_->board(board).solved; }

bool Position::won() const { return data_->won(); }

std::optional<int> Position::guesses_left() const { return data_->guesses_left(); }

std::size_t Position::remaining(int board) const { return data_->candidates(board).size(); }

Candidate Position::candidate(std::size_t rank, int board) const {
  const Indices& candidates = data_->candidates(board);
  if (rank >= candidates.size()) {
    throw Error(
        fmt::format("there is no candidate of rank {}; {} remain", rank, candidates.size()));
  }
  const games::Definition& lists = data_->definition();
  return {games::spell(lists.guesses[candidates[rank]]),
          lists.weight(candidates[rank]) / data_->board(board).weight};
}

std::optional<std::string> Position::why_illegal(std::string_view guess) const {
  Code code{};
  try {
    code = data_->definition().spelling.read(guess);
  } catch (const Error& error) {
    return std::string(error.what()) + '.';
  }
  if (!data_->definition().find(code)) {
    return fmt::format("{} is not among this game's guesses.", games::spell(code));
  }
  return why_mode_forbids(*data_, code);
}

}  // namespace deduce
