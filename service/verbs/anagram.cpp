#include <fmt/format.h>
#include <fmt/ranges.h>

#include "finder/anagram_list.hpp"
#include "finder/word_facts.hpp"
#include "service/finder_dictionary.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Listing list_anagrams(const std::string& letters, AnagramOptions settings,
                      std::optional<std::size_t> limit) {
  const auto shared = std::make_shared<const AnagramOptions>(std::move(settings));
  const auto lines = [letters, shared, limit](const TakeWords& take) {
    std::uint64_t count = 0;
    for_each_anagram(letters, *shared, [&](std::span<const std::string_view> words) {
      take(words);
      return ++count != limit;
    });
    return count;
  };
  const auto items = [lines](const Write& write) {
    lines([&](std::span<const std::string_view> words) { write(to_text(words)); });
  };
  return {"anagrams", items, lines, true};
}

/// The length, score and blanks of each anagram.
Listing list_details(std::vector<FoundWord> found) {
  const auto details = std::make_shared<const std::vector<FoundWord>>(std::move(found));
  const auto items = [details](const Write& write) {
    for (const FoundWord& each : *details) {
      write(fmt::format(R"({{{},"blanks":{}}})", found_word_fields(each), to_text(each.blanks)));
    }
  };
  const auto lines = [details](const TakeWords& take) {
    for (const FoundWord& each : *details) take(std::array{std::string_view(each.word)});
    return details->size();
  };
  return {"details", items, lines};
}

Report rack_report(const std::string& letters, const AnagramOptions& settings,
                   const Options& given) {
  std::vector<FoundWord> found = rack_words(letters, settings, given.order);
  const bool more = found.size() > given.limit.value_or(found.size());
  if (more) found.resize(given.limit.value_or(0));
  const auto alone = [](const FoundWord& each) { return Json::array({each.word}); };
  Report report{.fields = {{"count", found.size()}, {"anagrams", array_of(found, alone)}}};
  if (given.best) report.fields["more"] = more;
  report.listing = list_details(std::move(found));
  return report;
}

/// The best or the first few anagrams, which take a fixed amount of work at most.
Report few_report(Call& call, const std::string& letters, const AnagramOptions& settings,
                  std::size_t limit) {
  const finder::AnagramPuzzle puzzle = finder::make_puzzle(letters, settings, false);
  const bool best = call.options.best;
  auto [found, gave_up] =
      best ? finder::best_anagrams(puzzle, limit + 1) : finder::first_anagrams(puzzle, limit);
  if (gave_up) call.note("The search stopped after a fixed amount of work. There may be more.");
  const bool more = found.size() > limit;
  if (more) found.pop_back();
  const finder::WordFacts facts(settings.language, finder::accents_of(settings),
                                letters + settings.on_board);
  std::vector<FoundWord> details;
  details.reserve(found.size());
  for (const auto& words : found) {
    details.push_back(facts.of(fmt::format("{}", fmt::join(words, " "))));
  }
  Report report{.fields = {{"count", found.size()}, {"anagrams", found}},
                .listing = list_details(std::move(details))};
  if (best) report.fields["more"] = more;
  return report;
}

Report answer_anagram(Call& call) {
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
  Report report;
  if (given.count) {
    report.fields = {{"count", count_anagrams(letters, settings)}, {"anagrams", Json::array()}};
  } else if (settings.partial) {
    report = rack_report(letters, settings, given);
  } else if (given.best || limit <= most_held) {
    report = few_report(call, letters, settings, limit);
  } else {
    return {.listing = list_anagrams(letters, std::move(settings), given.limit)};
  }
  if (report.fields["count"] == 0) report.outcome = Outcome::negative;
  return report;
}

}  // namespace

Verb anagram_verb() {
  return {.name = "anagram",
          .arguments = "LETTERS",
          .summary = "Find the words that use up some letters",
          .details =
              "? or _ is a blank. A terminal gets the best few, and a pipe gets them all. A\n"
              "pattern is as in deduce words; with spaces, it gives the shape of the whole phrase.",
          .examples =
              "deduce anagram \"dirty room\" --max-words 2\n"
              "deduce anagram retain_ --partial --sort score --limit 10\n"
              "deduce anagram conversation --count",
          .options = options(
              "count limit best sort max_words min_length include exclude partial pattern on_board",
              "dictionary offensive language fold_accents keep_letters"),
          .answer = answer_anagram,
          .needs_game = false};
}

}  // namespace deduce::service
