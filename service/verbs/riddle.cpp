#include <utility>

#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

std::vector<std::string> read_riddle_lines(Call& call, RiddleOptions& settings) {
  if (call.options.dictionary) {
    throw Error(ErrorCode::option_conflict,
                "The input brings its own library. Give --dictionary with words, as in: "
                "deduce riddle nwes --dictionary FILE");
  }
  std::istream& text = call.input(
      "Type the riddle words on one line and the library on the next, with commas between.");
  RiddleInput input = at_place(call.input_name(), {}, [&] { return read_riddles(text); });
  for (const Message& remark : input.notes) call.note(remark);
  settings.dictionary = std::move(input.dictionary);
  return std::move(input.words);
}

}  // namespace

Body answer_riddle(Call& call) {
  if (call.options.json) call.ignore("not_found", "with --json");
  RiddleOptions settings = call.options.riddle;
  settings.accents = call.options.game.accents;
  settings.language = call.options.game.language;
  settings.offensive = call.options.game.offensive;
  const std::vector<std::string>& arguments = call.request.arguments;
  std::vector<std::string> words;
  const bool classic =
      call.wants_input() && (arguments.empty() || arguments == std::vector<std::string>{"-"});
  if (classic) {
    call.ignore("best", "on the classic two lines, which keep the library's order");
    words = read_riddle_lines(call, settings);
  } else {
    for (const std::string& argument : arguments) {
      for (const std::string_view word : words::pieces(argument, ",")) words.emplace_back(word);
    }
    settings.dictionary = finder_dictionary(call);
  }
  settings.progress = call.progress();
  settings.from_prose = !classic;
  settings.rearranged_first = !classic && call.options.best;
  // Neither is copied again, since either may have millions of words.
  const auto asked = std::make_shared<std::pair<std::vector<std::string>, RiddleOptions>>(
      std::move(words), std::move(settings));
  return RiddleReport{
      [asked](const auto& take) { for_each_riddle(std::move(asked->first), asked->second, take); }};
}

void write_riddle_line(const RiddleReport& report, bool not_found_once, const Write& write) {
  constexpr std::string_view not_found = "not found";
  bool begun = false;
  std::string piece;
  const auto add = [&](std::string_view entry) {
    if (std::exchange(begun, true)) piece += ',';
    piece += entry;
  };
  report.riddles([&](const Riddle& riddle) {
    piece.clear();
    if (riddle.solutions.empty() && !not_found_once) add(not_found);
    for (const RiddleSolution& solution : riddle.solutions) add(solution.word);
    write(piece);
  });
  if (!begun) write(not_found);
}

}  // namespace deduce::service
