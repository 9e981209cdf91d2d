#include <fmt/format.h>
#include <fmt/ranges.h>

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

Json best_anagrams_json(const std::string& letters, const AnagramOptions& settings,
                        std::size_t limit) {
  std::vector<std::vector<std::string>> best = best_anagrams(letters, limit + 1, settings);
  const bool more = best.size() > limit;
  if (more) best.pop_back();
  const auto describe = [](const std::vector<std::string>& words) { return Json(words); };
  return {{"count", best.size()}, {"anagrams", array_of(best, describe)}, {"more", more}};
}

Report answer_anagram(Call& call) {
  constexpr std::size_t screenful = 20;
  const Options& given = call.options;
  call.expect_arguments(1, SIZE_MAX);
  if (given.count) {
    for (const char* option : {"limit", "best"}) call.ignore(option, "with --count");
  }
  if (given.anagram.partial) call.ignore("max_words", "with --partial, which finds single words");
  const std::string letters = fmt::format("{}", fmt::join(call.request.arguments, " "));
  AnagramOptions settings = given.anagram;
  settings.accents = given.game.accents;
  settings.language = given.game.language;
  settings.dictionary = finder_dictionary(call);
  settings.progress = call.progress();
  if (!given.count && !given.best) {
    return {.listing = list_anagrams(letters, std::move(settings), given.limit)};
  }

  Report report{.fields = given.count ? Json{{"count", count_anagrams(letters, settings)},
                                             {"anagrams", Json::array()}}
                                      : best_anagrams_json(letters, settings,
                                                           given.limit.value_or(screenful))};
  if (report.fields["count"] == 0) report.outcome = Outcome::negative;
  return report;
}

}  // namespace

Verb anagram_verb() {
  return {
      .name = "anagram",
      .arguments = "LETTERS",
      .summary = "Find the words that use up some letters",
      .details = "? or _ is a blank. A terminal gets the best few, and a pipe gets them all.",
      .examples =
          "deduce anagram \"dirty room\" --max-words 2\n"
          "deduce anagram retain_ --partial --min-length 7\n"
          "deduce anagram conversation --count",
      .options = options("count limit best max_words min_length include exclude partial pattern",
                         "dictionary language fold_accents keep_letters"),
      .answer = answer_anagram,
      .needs_game = false};
}

}  // namespace deduce::service
