#include "proof/symmetries.hpp"

#include <numeric>

namespace deduce::proof {
namespace {

/// Reordering only the first places keeps the moves few. Fewer symmetries are still sound.
constexpr int max_reordered_places = 6;

constexpr std::size_t absent = std::u16string::npos;

Move unmoved(std::size_t length) {
  Move move{std::vector<int>(length)};
  std::iota(move.source.begin(), move.source.end(), 0);
  return move;
}

/// Names the guess's new symbols so that the move leaves it as it is. False if that cannot be.
bool extend(Move& move, const games::Code& guess) {
  for (std::size_t i = 0; i < move.source.size(); ++i) {
    const games::Symbol taken = guess[move.source[i]];
    if (move.from.find(taken) != move.to.find(guess[i])) return false;
    if (move.from.find(taken) != absent) continue;
    move.from += taken;
    move.to += guess[i];
  }
  return true;
}

/// The same move, with only the symbols that it changes, in order.
Move shortest(const Move& move) {
  Move result{move.source};
  std::u16string symbols = move.from;
  std::ranges::sort(symbols);
  for (const games::Symbol symbol : symbols) {
    const games::Symbol renamed = move.to[move.from.find(symbol)];
    if (renamed == symbol) continue;
    result.from += symbol;
    result.to += renamed;
  }
  return result;
}

}  // namespace

Group Group::after(const games::Code& guess) const {
  Group next{{}, unused};
  std::erase_if(next.unused, [&](auto symbol) { return std::ranges::count(guess, symbol) > 0; });
  for (Move move : moves) {
    if (extend(move, guess)) next.moves.push_back(std::move(move));
  }
  return next.moves.size() < 2 && next.unused.size() < 2 ? Group{} : next;
}

Symmetries::Symmetries(const search::Space& space, const games::Indices& places)
    : space_(space), places_(places) {}

Group Symmetries::before_any_guess() const {
  Group group;
  for (const games::Code& guess : space_.table().guesses()) {
    for (const games::Symbol symbol : games::symbols_of(guess)) {
      if (group.unused.find(symbol) == absent) group.unused += symbol;
    }
  }
  const int length = space_.table().rules().length();
  Move move = unmoved(length);
  do {
    group.moves.push_back(move);
  } while (std::next_permutation(move.source.begin(),
                                 move.source.begin() + std::min(length, max_reordered_places)));
  return group;
}

const Classes* Symmetries::classes(const Group& group) {
  if (group.moves.empty()) return nullptr;
  std::vector<Move> moves;
  for (std::size_t i = 0; i < group.unused.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      moves.push_back(unmoved(group.moves[0].source.size()));
      moves.back().from = {group.unused[j], group.unused[i]};
      moves.back().to = {group.unused[i], group.unused[j]};
    }
  }
  std::ranges::transform(group.moves, std::back_inserter(moves), shortest);

  const std::scoped_lock lock(mutex_);
  const std::vector<games::Code>& guesses = space_.table().guesses();
  for (std::size_t i = columns_.size(); i < guesses.size(); ++i) columns_[guesses[i]] = i;
  std::vector<const Tried::value_type*> valid;
  for (const Move& move : moves) {
    const auto [entry, is_new] = tried_.try_emplace(move);
    if (is_new) entry->second = images_under(move);
    if (!entry->second.empty()) valid.push_back(&*entry);
  }
  const auto [entry, is_new] = classes_.try_emplace(valid);
  if (is_new) entry->second = link(valid);
  return entry->second.moves.empty() ? nullptr : &entry->second;
}

Symmetries::Images Symmetries::images_under(const Move& move) const {
  const auto weight = [&](std::size_t guess) {
    return guess < space_.table().secrets().size() ? space_.measure().weight(guess) : 0;
  };
  Images images;
  for (const games::Code& guess : space_.table().guesses()) {
    games::Code image{};
    for (std::size_t i = 0; i < move.source.size(); ++i) {
      const std::size_t at = move.from.find(guess[move.source[i]]);
      image[i] = at == absent ? guess[move.source[i]] : move.to[at];
    }
    const auto found = columns_.find(image);
    if (found == columns_.end() || weight(found->second) != weight(images.size())) return {};
    images.push_back(found->second);
  }
  return images;
}

/// Keeps only the moves that join two classes.
Classes Symmetries::link(const std::vector<const Tried::value_type*>& moves) const {
  std::vector<search::Guess> earlier(places_.size());
  std::iota(earlier.begin(), earlier.end(), 0);
  const auto first_of = [&](search::Guess guess) {
    while (earlier[guess] != guess) guess = earlier[guess] = earlier[earlier[guess]];
    return guess;
  };
  Classes classes;
  for (const Tried::value_type* move : moves) {
    bool joins = false;
    for (search::Guess guess = 0; guess < earlier.size(); ++guess) {
      search::Guess one = first_of(guess);
      search::Guess other = first_of(move->second[guess]);
      if (places_[other] < places_[one]) std::swap(one, other);
      earlier[other] = one;
      joins |= one != other;
    }
    if (joins) classes.moves.push_back(&move->first);
  }
  for (search::Guess guess = 0; guess < earlier.size(); ++guess) {
    classes.is_first.push_back(earlier[guess] == guess);
  }
  return classes;
}

}  // namespace deduce::proof
