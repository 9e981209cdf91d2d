
#include <memory>

#include "finder/word_search.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

std::string pattern_of(Call& call) {
  const std::vector<std::string>& arguments = call.request.arguments;
  if (arguments.size() > 1) {
    throw Error(ErrorCode::bad_request,
                "words takes one pattern. Put it in quotes, or the shell reads a * or a space "
                "itself, as in: deduce words 'c*e'");
  }
  if (arguments.empty()) return call.options.anagram.pattern;
  if (call.request.has("pattern")) {
    throw Error(ErrorCode::option_conflict,
                say("\"{:.60}\" is a second pattern. Give one, and put it in quotes, as "
                    "in: deduce words --pattern 'c*e'",
                    arguments[0]));
  }
  return arguments[0];
}

}  // namespace

Body answer_words(Call& call) {
  constexpr std::size_t screenful = 200;
  const Options& given = call.options;
  if (given.count) {
    for (const char* option : {"limit", "sort"}) call.ignore(option, "with --count");
  }
  const auto search = std::make_shared<const finder::WordSearch>(
      WordOptions{.dictionary = finder_dictionary(call),
                  .pattern = pattern_of(call),
                  .has = given.has,
                  .without = given.without,
                  .only = given.only,
                  .length = given.game.length,
                  .min_length = given.anagram.min_length,
                  .order = given.count ? WordOrder::commonest : given.order,
                  .accents = given.game.accents,
                  .language = given.game.language,
                  .progress = call.progress(),
                  .offensive = given.game.offensive});
  if (!search->contradiction().empty()) call.note(search->contradiction());
  const auto& pangrams = search->pangrams();
  WordsReport report{search->size(), {pangrams.begin(), pangrams.end()}};
  const std::size_t limit = given.limit.value_or(given.best ? screenful : search->size());
  if (given.count) return report;
  report.words = [=](const auto& take) {
    search->for_each(limit, [&](std::string_view word) {
      FoundWord found = search->describe(word);
      take(found);
    });
  };
  report.pages = [=](const auto& take) {
    if (limit < search->size()) {
      return search->for_each(limit, [&](std::string_view word) { take(word); });
    }
    search->for_each_page([&](std::string_view page) {
      page.remove_suffix(1);
      take(page);
    });
  };
  return report;
}

}  // namespace deduce::service
