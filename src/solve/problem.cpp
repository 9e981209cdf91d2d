#include "solve/problem.hpp"

namespace deduce {
namespace {

constexpr search::Guess no_column = ~search::Guess{0};

search::Measure measure_of(const State& state, const Problem::Layout& layout) {
  if (!layout.weighted) return {};
  std::vector<double> weights(layout.secrets.size());
  std::ranges::transform(layout.secrets, weights.begin(),
                         [&](Index secret) { return state.definition().weight(secret); });
  return search::Measure(weights);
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

Problem::Problem(const State& state, const Layout& layout, search::Effort& effort)
    : table_(search::Table::build(state.rules(), lay_out(state, layout), layout.secrets.size(),
                                  effort)),
      space_(*table_, state.game.mode(), measure_of(state, layout),
             state.definition().guesses_alike &&
                 layout.guesses.size() == state.definition().guesses.size()),
      memory_(space_, layout.cache_bytes),
      symmetry_(symmetry_of(state)) {
  if (!layout.decent) return;
  const auto offensive = std::ranges::partition_point(
      layout.secrets, [&](Index secret) { return !state.definition().is_offensive(secret); });
  table_->mute_from(static_cast<search::Secret>(offensive - layout.secrets.begin()));
}

/// The secrets come first, then the other guesses.
std::vector<Code> Problem::lay_out(const State& state, const Layout& layout) {
  columns_.assign(state.definition().guesses.size(), no_column);
  for (const Indices* list : {&layout.secrets, &layout.guesses}) {
    for (const Index place : *list) {
      if (columns_[place] != no_column) continue;
      columns_[place] = static_cast<search::Guess>(places_.size());
      places_.push_back(place);
    }
  }
  std::vector<Code> codes = codes_of(state, places_);
  for (const Code& code : layout.fixed) {
    if (std::ranges::find(codes, code) != codes.end()) continue;
    codes.push_back(code);
    places_.push_back(no_column);
  }
  return codes;
}

search::Node Problem::root(int guesses_left, int width) const {
  return space_.complete({.secrets = table_->secrets(),
                          .guesses_left = guesses_left,
                          .width = width,
                          .symmetry = &symmetry_});
}

std::optional<search::Node> Problem::locate(const Layout& other, Mode mode,
                                            std::vector<search::Secret>& rows) const {
  const bool fewer_guesses = other.guesses.size() < places_.size();
  if (mode != space_.mode() || (fewer_guesses && mode == Mode::any)) return std::nullopt;
  if (!other.fixed.empty() && !find(other.fixed[0])) return std::nullopt;
  for (const Index secret : other.secrets) {
    if (columns_[secret] >= table_->secrets().size()) return std::nullopt;
    rows.push_back(static_cast<search::Secret>(columns_[secret]));
  }
  search::GuessSet legal = search::no_guess_of(places_.size());
  for (const Index guess : other.guesses) {
    if (columns_[guess] == no_column) return std::nullopt;
    search::insert(legal, columns_[guess]);
  }
  return space_.complete(
      {.secrets = rows, .legal = fewer_guesses ? search::Legal(legal) : search::Legal()});
}

std::optional<search::Guess> Problem::find(const Code& code) const {
  const auto found = std::ranges::find(table_->guesses(), code);
  if (found == table_->guesses().end()) return std::nullopt;
  return static_cast<search::Guess>(found - table_->guesses().begin());
}

}  // namespace deduce
