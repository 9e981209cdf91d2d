#include "advice/problem.hpp"

#include <deduce/error.hpp>

namespace deduce::advice {
namespace {

std::vector<Code> columns_for(const State& state, const Indices& secrets, const Indices& guesses,
                              std::span<const Code> extra) {
  const std::vector<Code>& codes = state.definition().guesses;
  std::vector<bool> is_secret(codes.size());
  for (const Index secret : secrets) is_secret[secret] = true;
  std::vector<Code> columns = codes_of(state, secrets);
  columns.reserve(guesses.size() + extra.size());
  for (const Index guess : guesses) {
    if (!is_secret[guess]) columns.push_back(codes[guess]);
  }
  for (const Code& code : extra) {
    if (std::ranges::find(columns, code) == columns.end()) columns.push_back(code);
  }
  return columns;
}

}  // namespace

std::vector<Code> codes_of(const State& state, std::span<const Index> indices) {
  const std::vector<Code>& all = state.definition().guesses;
  std::vector<Code> codes;
  codes.reserve(indices.size());
  for (const Index index : indices) codes.push_back(all[index]);
  return codes;
}

games::Symmetry symmetry_of(const State& state) {
  games::Symmetry symmetry = state.definition().symmetry;
  for (const CodedTurn& turn : state.turns) symmetry = symmetry.after(turn.guess);
  return symmetry;
}

int depth_left(const State& state) {
  return std::min(state.guesses_left().value_or(search::unlimited), search::unlimited);
}

Code read_legal_guess(const Position& position, std::string_view text) {
  if (const auto reason = position.why_illegal(text)) {
    throw Error("--first: " + *reason + " Choose a legal guess.");
  }
  return Internals::of(position).definition().spelling.read(text);
}

Problem::Problem(const State& state, const Indices& secrets, const Indices& guesses,
                 std::span<const Code> extra)
    : table_(search::Table::build(state.rules(), columns_for(state, secrets, guesses, extra),
                                  secrets.size())),
      space_(*table_, state.game.mode()),
      symmetry_(symmetry_of(state)) {}

std::optional<search::Guess> Problem::find(const Code& code) const {
  const auto found = std::ranges::find(table_->guesses(), code);
  if (found == table_->guesses().end()) return std::nullopt;
  return static_cast<search::Guess>(found - table_->guesses().begin());
}

}  // namespace deduce::advice
