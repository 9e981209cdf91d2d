#include <fmt/format.h>
#include <fmt/ranges.h>

#include "finder/anagram_puzzle.hpp"
#include "finder/word_facts.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

using Words = std::span<const std::string_view>;

AnagramReport all_anagrams(const std::string& letters, AnagramOptions settings, std::size_t limit) {
  AnagramReport report;
  report.anagrams =
      [letters, limit, count = report.count,
       shared = std::make_shared<const AnagramOptions>(std::move(settings))](const auto& take) {
        for_each_anagram(letters, *shared, [&](Words words) {
          take(words);
          return ++*count != limit;
        });
      };
  return report;
}

/// Of up to `limit` that were found. One more shows that there are others.
AnagramReport some_found(std::vector<FoundWord> found, std::size_t limit, bool best) {
  AnagramReport report;
  if (best) report.more = found.size() > limit;
  found.resize(*report.count = std::min(found.size(), limit));
  report.anagrams = [found](const auto& take) {
    for (const FoundWord& each : found) {
      const std::vector<std::string_view> views = words::pieces(each.word, " ");
      Words line = views;
      take(line);
    }
  };
  report.details = std::move(found);
  return report;
}

/// The best or the first few anagrams, which take a fixed amount of work at most.
std::vector<FoundWord> few_anagrams(Call& call, const std::string& letters,
                                    const AnagramOptions& settings, std::size_t limit) {
  const bool best = call.options.best;
  const auto [found, gave_up] = some_anagrams(letters, best ? limit + 1 : limit, best, settings);
  if (gave_up) {
    call.note(
        remark("gave_up", "The search stopped after a fixed amount of work. There may be more."));
  }
  const finder::WordFacts facts(settings.language, finder::accents_of(settings),
                                letters + settings.on_board);
  std::vector<FoundWord> details;
  details.reserve(found.size());
  for (const auto& words : found) {
    details.push_back(facts.of(fmt::format("{}", fmt::join(words, " "))));
  }
  return details;
}

}  // namespace

Body answer_anagram(Call& call) {
  constexpr std::size_t screenful = 20;
  constexpr std::size_t most_held = 10'000;
  const Options& given = call.options;
  call.expect_arguments(1, SIZE_MAX);
  if (given.count) {
    for (const char* option : {"limit", "best", "sort"}) call.ignore(option, "with --count");
  } else if (!given.anagram.partial) {
    call.ignore("sort", "without --partial");
  }
  if (given.anagram.partial) call.ignore("max_words", "with --partial, which finds single words");
  const std::string letters = fmt::format("{}", fmt::join(call.request.arguments, " "));
  AnagramOptions settings = given.anagram;
  settings.accents = given.game.accents;
  settings.language = given.game.language;
  settings.offensive = given.game.offensive;
  settings.dictionary = finder_dictionary(call);
  settings.progress = call.progress();
  const std::size_t limit = given.limit.value_or(given.best ? screenful : SIZE_MAX);
  if (given.count) {
    AnagramReport report{[](const auto& /*take*/) {}};
    *report.count = count_anagrams(letters, settings);
    return report;
  }
  if (settings.partial) {
    return some_found(rack_words(letters, settings, given.order), given.limit.value_or(SIZE_MAX),
                      given.best);
  }
  if (!given.best && limit > most_held) return all_anagrams(letters, std::move(settings), limit);
  return some_found(few_anagrams(call, letters, settings, limit), limit, given.best);
}

}  // namespace deduce::service
