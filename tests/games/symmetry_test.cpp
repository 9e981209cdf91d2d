#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <random>
#include <set>

#include "position/state.hpp"

namespace deduce::test {
namespace {

struct Mapping {
  std::vector<int> source;
  std::map<games::Symbol, games::Symbol> rename;

  Code operator()(const Code& code) const {
    Code image{};
    for (std::size_t i = 0; i < source.size(); ++i) image[i] = rename.at(code[source[i]]);
    return image;
  }
};

/// By brute force: every reordering and renaming that keeps the secrets and the guesses listed.
std::vector<Mapping> symmetries_of(const games::Definition& game) {
  std::set<Code> secrets;
  for (const Index secret : game.secrets) secrets.insert(game.guesses[secret]);
  const std::set<Code> guesses(game.guesses.begin(), game.guesses.end());
  std::vector<Mapping> all;
  Mapping mapping{std::vector<int>(game.spelling.length), {}};
  const auto keeps = [&](const std::set<Code>& codes) {
    return std::ranges::all_of(codes,
                               [&](const Code& code) { return codes.contains(mapping(code)); });
  };
  std::iota(mapping.source.begin(), mapping.source.end(), 0);
  std::u16string names = game.spelling.symbols;
  std::ranges::sort(names);
  do {
    do {
      for (std::size_t i = 0; i < names.size(); ++i) {
        mapping.rename[game.spelling.symbols[i]] = names[i];
      }
      if (keeps(secrets) && keeps(guesses)) all.push_back(mapping);
    } while (std::ranges::next_permutation(names).found);
  } while (std::ranges::next_permutation(mapping.source).found);
  return all;
}

std::map<Feedback, int> part_sizes(const State& state, const Code& guess) {
  std::map<Feedback, int> sizes;
  for (const Index secret : state.candidates()) {
    ++sizes[state.rules().score(guess, state.definition().guesses[secret])];
  }
  return sizes;
}

/// All that the generators make of a guess, in any number of steps.
std::set<Code> reached_from(const Code& guess, const games::Symmetry& symmetry) {
  const std::vector<games::Symmetry::Change> changes = symmetry.generators();
  std::set<Code> reached{guess};
  for (std::vector<Code> open{guess}; !open.empty();) {
    const Code code = open.back();
    open.pop_back();
    for (const games::Symmetry::Change& change : changes) {
      Code image{};
      for (std::size_t i = 0; i < change.source.size(); ++i) {
        const games::Symbol taken = code[change.source[i]];
        const std::size_t at = change.from.find(taken);
        image[i] = at == std::u16string::npos ? taken : change.to[at];
      }
      if (reached.insert(image).second) open.push_back(image);
    }
  }
  return reached;
}

void check_classes(const State& state, const games::Symmetry& symmetry,
                   const std::vector<Mapping>& mappings) {
  std::set<Code> seen;
  for (const Code& guess : state.definition().guesses) {
    if (seen.contains(guess)) continue;
    std::set<Code> members;
    for (const Mapping& mapping : mappings) members.insert(mapping(guess));
    ASSERT_EQ(reached_from(guess, symmetry), members);
    ASSERT_TRUE(symmetry.represents(guess));  // it is the first of its class in the list
    int kept = 0;
    for (const Code& member : members) {
      kept += symmetry.represents(member) ? 1 : 0;
      ASSERT_EQ(part_sizes(state, member), part_sizes(state, guess));
    }
    ASSERT_EQ(kept, 1) << state.spelling().spell(guess) << " after " << state.turns.size()
                       << " turns";
    seen.merge(members);
  }
}

TEST(Symmetry, KeepsTheFirstGuessOfEachClassThatItsGeneratorsLink) {
  const std::vector<GameOptions> small_games{
      {.name = "mastermind", .length = 3, .colors = 4},
      {.name = "mastermind", .length = 4, .colors = 3},
      {.name = "mastermind", .length = 3, .banned = {"112"}, .colors = 4},
      {.name = "bulls", .length = 3, .colors = 5},
      {.name = "number", .length = 3, .symbols = "0123"},
      {.name = "number", .length = 3, .symbols = "1230", .repeats = false},
  };
  std::mt19937 random(1);
  for (const GameOptions& options : small_games) {
    const State start{Game(options)};
    const games::Definition& game = start.definition();
    const std::vector<Mapping> all = symmetries_of(game);
    for (int round = 0; round < 12; ++round) {
      State state = start;
      games::Symmetry symmetry = game.symmetry;
      std::vector<Mapping> mappings = all;
      const Code secret = game.guesses[game.secrets[random() % game.secrets.size()]];
      for (int turn = 0; turn < 3; ++turn) {
        if (turn > 0 || round == 0) check_classes(state, symmetry, mappings);
        const Code guess = game.guesses[random() % game.guesses.size()];
        state = state.after(state.scored(guess, {secret}));
        symmetry = symmetry.after(guess);
        std::erase_if(mappings, [&](const Mapping& mapping) { return mapping(guess) != guess; });
      }
    }
  }
}

TEST(Symmetry, IsNotClaimedForListsOrTiles) {
  const WordList codes{"list", {{"1234"}, {"1122"}}};
  for (const GameOptions& options : {GameOptions{}, GameOptions{.name = "nerdle", .length = 6},
                                     GameOptions{.name = "mastermind", .answers = codes}}) {
    EXPECT_TRUE(State(Game(options)).definition().symmetry.trivial());
  }
}

}  // namespace
}  // namespace deduce::test
