#include "search/memory/relabelling.hpp"

#include <gtest/gtest.h>

#include <deduce/deduce.hpp>
#include <map>
#include <numeric>
#include <random>
#include <set>

#include "solve/problem.hpp"

namespace deduce {
namespace {

using Set = std::vector<Code>;

/// The least image of the set under every order of the places and every renaming of the symbols.
Set plain_form(const Set& set, int length, const std::u16string& symbols) {
  Set least;
  std::vector<int> places(length);
  std::iota(places.begin(), places.end(), 0);
  std::u16string names = symbols;
  do {
    do {
      Set image(set.size());
      for (std::size_t i = 0; i < set.size(); ++i) {
        for (int at = 0; at < length; ++at) image[i][at] = names[symbols.find(set[i][places[at]])];
      }
      std::ranges::sort(image);
      if (least.empty() || image < least) least = image;
    } while (std::ranges::next_permutation(names).found);
  } while (std::ranges::next_permutation(places).found);
  return least;
}

TEST(Relabelling, GivesOneKeyOnlyToImagesOfOneSetAndToMostOfThose) {
  for (const auto& [length, colors] : {std::pair{3, 3}, {4, 3}, {5, 2}}) {
    const Position position{Game({.name = "mastermind", .length = length, .colors = colors})};
    const State& state = Internals::of(position);
    search::Effort effort;
    const Problem problem(state, {.secrets = state.candidates(), .guesses = state.candidates()},
                          effort);
    const search::Relabelling relabelling(problem.space().table());
    std::mt19937 random(length);
    std::map<std::pair<std::uint64_t, std::uint64_t>, Set> forms;
    std::set<Set> different;
    for (int i = 0; i < 1500; ++i) {
      std::vector<search::Secret> secrets;
      std::ranges::sample(problem.space().table().secrets(), std::back_inserter(secrets), 2 + i % 3,
                          random);
      Set set;
      for (const search::Secret secret : secrets) set.push_back(problem.code(secret));
      const Set form = plain_form(set, length, std::u16string(u"123").substr(0, colors));
      const search::Key key = relabelling.key(secrets);
      ASSERT_EQ(forms.try_emplace({key.low, key.high}, form).first->second, form);
      different.insert(form);
    }
    EXPECT_LT(forms.size(), 3 * different.size());
  }
}

}  // namespace
}  // namespace deduce
