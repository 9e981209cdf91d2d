#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/position.hpp>
#include <map>
#include <numeric>
#include <utility>

#include "position/legality.hpp"
#include "position/state.hpp"
#include "words/say.hpp"

namespace deduce {

Position::Position(const Game& game) : Position(Internals::wrap(State(game))) {}

Position::Position(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

const State& Internals::of(const Position& position) { return *position.data_; }

Position Internals::wrap(State state) {
  return Position(std::make_shared<Position::Data>(Position::Data{std::move(state)}));
}

Position Position::after(const Turn& turn) const {
  try {
    return Internals::wrap(data_->after(data_->read(turn)));
  } catch (const Error& error) {
    throw error.within("", {.turn = data_->turns.size() + 1});
  }
}

const Game& Position::game() const { return data_->game; }

std::vector<Turn> Position::turns() const {
  std::vector<Turn> all;
  all.reserve(data_->turns.size());
  for (const CodedTurn& turn : data_->turns) all.push_back(data_->spell(turn));
  return all;
}

bool Position::hidden(int board) const {
  return data_->hidden(&data_->board(board) - data_->boards.data());
}
bool Position::solved(int board) const { return data_->board(board).solved; }

bool Position::won() const { return data_->won(); }

bool Position::nothing_fits() const { return data_->nothing_fits(); }

std::optional<int> Position::guesses_left() const { return data_->guesses_left(); }

std::size_t Position::remaining(int board) const { return data_->candidates(board).size(); }

Candidate Position::candidate(std::size_t rank, int board) const {
  const Indices& candidates = data_->candidates(board);
  if (rank >= candidates.size()) {
    throw Error(say("there is no candidate of rank {}; {} remain", rank, candidates.size()));
  }
  const games::Definition& lists = data_->definition();
  return {lists.spelling.spell(lists.guesses[candidates[rank]]),
          lists.weight(candidates[rank]) / data_->board(board).weight,
          lists.is_offensive(candidates[rank]) && !lists.is_offensive(candidates[0])};
}

std::optional<std::string> Position::why_illegal(std::string_view guess) const {
  Code code{};
  try {
    code = data_->definition().spelling.read(guess);
  } catch (const Error& error) {
    return std::string(error.what()) + '.';
  }
  const games::Definition& lists = data_->definition();
  if (!lists.find(code) && !(lists.also_legal && lists.also_legal(code))) {
    const std::string fault = lists.fault_of(code);
    return fmt::format("{} {}.", lists.spelling.spell(code),
                       fault.empty() ? "is not among this game's guesses" : fault);
  }
  return why_mode_forbids(*data_, code);
}

std::vector<Part> parts(const Position& position, std::string_view guess, int board) {
  const State& state = Internals::of(position);
  const games::Definition& game = state.definition();
  const Code played = game.spelling.read(guess);
  std::map<Feedback, Part> by_feedback;
  for (const Index secret : state.candidates(board)) {
    game.rules->for_each_shown(played, game.guesses[secret], [&](Feedback shown, double chance) {
      Part& part = by_feedback[shown];
      part.secrets.push_back(game.spelling.spell(game.guesses[secret]));
      part.probability += chance * game.weight(secret);
    });
  }
  std::vector<Part> all;
  all.reserve(by_feedback.size());
  for (auto& [feedback, part] : by_feedback) {
    all.push_back({game.rules->spell(feedback), std::move(part.secrets),
                   part.probability / state.board(board).weight});
  }
  std::ranges::stable_sort(all, std::greater{}, &Part::probability);
  return all;
}

std::vector<std::string> legal_guesses(const Position& position) {
  const State& state = Internals::of(position);
  const std::vector<Code>& guesses = state.definition().guesses;
  Indices legal(guesses.size());
  std::iota(legal.begin(), legal.end(), Index{0});
  keep_allowed(state, legal);
  std::vector<std::string> spelled;
  spelled.reserve(legal.size());
  for (const Index guess : legal) spelled.push_back(state.spelling().spell(guesses[guess]));
  return spelled;
}

}  // namespace deduce
