#include <memory>

#include "service/finder_dictionary.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

std::vector<std::string> read_riddle_lines(Call& call, RiddleOptions& settings) {
  if (call.options.dictionary) {
    throw Error(ErrorCode::option_conflict,
                "The input brings its own library. Give --dictionary with words, as in: "
                "deduce riddle nwes --dictionary FILE",
                {.option = "dictionary"});
  }
  std::istream& text = call.input(
      "Type the riddle words on one line and the library on the next, with commas between.");
  RiddleInput input = at_place(call.input_name(), {}, [&] { return read_riddles(text); });
  for (const std::string& remark : input.notes) call.note(remark);
  settings.dictionary = std::move(input.dictionary);
  return std::move(input.words);
}

Json riddle_json(const Riddle& riddle) {
  const auto describe = [](const RiddleSolution& solution) -> Json {
    constexpr std::array rules{"rearranged", "first-copies", "letter-set"};
    return {{"word", solution.word}, {"rule", rules.at(static_cast<std::size_t>(solution.rule))}};
  };
  return {{"word", riddle.word}, {"solutions", array_of(riddle.solutions, describe)}};
}

/// A line is a riddle's word and then its solutions.
Listing list_riddles(std::vector<Riddle> solved) {
  const auto riddles = std::make_shared<const std::vector<Riddle>>(std::move(solved));
  const auto items = [riddles](const Write& write) {
    for (const Riddle& riddle : *riddles) write(to_text(riddle_json(riddle)));
  };
  const auto lines = [riddles](const TakeWords& take) {
    for (const Riddle& riddle : *riddles) {
      std::vector<std::string_view> words{riddle.word};
      for (const RiddleSolution& solution : riddle.solutions) words.emplace_back(solution.word);
      take(words);
    }
    return riddles->size();
  };
  return {"riddles", items, lines};
}

Report answer_riddle(Call& call) {
  if (call.options.json) call.ignore("not_found", "with --json");
  RiddleOptions settings = call.options.riddle;
  settings.accents = call.options.game.accents;
  settings.language = call.options.game.language;
  const std::vector<std::string>& arguments = call.request.arguments;
  std::vector<std::string> words;
  if (call.wants_input() && (arguments.empty() || arguments == std::vector<std::string>{"-"})) {
    words = read_riddle_lines(call, settings);
  } else {
    for (const std::string& argument : arguments) {
      for (std::string& word : split(argument, ',')) {
        if (!word.empty()) words.push_back(std::move(word));
      }
    }
    settings.dictionary = finder_dictionary(call);
  }
  settings.progress = call.progress();
  return {.listing = list_riddles(solve_riddles(words, settings))};
}

}  // namespace

std::string riddle_line(Report& report, bool not_found_once) {
  constexpr std::string_view not_found = "not found";
  std::string line;
  report.for_each_line([&](std::span<const std::string_view> words) {
    if (words.size() == 1 && !not_found_once) line.append(not_found).append(",");
    for (const std::string_view solution : words.subspan(1)) line.append(solution).append(",");
  });
  if (line.empty()) return std::string(not_found);
  line.pop_back();
  return line;
}

Verb riddle_verb() {
  return {.name = "riddle",
          .arguments = "[WORD...]",
          .summary = "Find the words behind jumbled or stretched ones",
          .details =
              "Without words it reads two lines from standard input: the riddle words, then the\n"
              "library, both separated by commas.",
          .examples =
              "deduce riddle nwes woood\n"
              "deduce riddle dow --letter-sets",
          .options = options("letter_sets first_match not_found",
                             "dictionary language fold_accents keep_letters"),
          .answer = answer_riddle,
          .needs_game = false,
          .reads_input = true};
}

}  // namespace deduce::service
