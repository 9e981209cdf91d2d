#include "cli/syntax/grammar.hpp"
#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

std::vector<Riddle> solve_given_riddles(const Options& options) {
  RiddleOptions settings = options.riddle;
  settings.accents = options.game.accents;
  if (options.arguments.empty() || options.arguments == std::vector<std::string>{"-"}) {
    if (options.dictionary_file) {
      throw Error(
          "Standard input brings its own library. Give --dictionary with words, as in: "
          "deduce riddle nwes --dictionary FILE");
    }
    RiddleInput input = read_riddles(open_standard_input(
        "Type the riddle words on one line and the library on the next, with commas between."));
    settings.dictionary = std::move(input.library);
    return solve_riddles(input.words, settings);
  }
  std::vector<std::string> words;
  for (const std::string& argument : options.arguments) {
    for (const std::string& word : split(argument, ',')) {
      if (!word.empty()) words.push_back(word);
    }
  }
  settings.dictionary = load_list(options.dictionary_file, "--dictionary");
  return solve_riddles(words, settings);
}

}  // namespace

Exit run_riddle(const Options& options) {
  const std::vector<Riddle> riddles = solve_given_riddles(options);
  if (options.json) {
    print_json(frontend::riddle_report(riddles));
  } else {
    standard_output().line(frontend::riddle_line(riddles, options.not_found_once));
  }
  return Exit::done;
}

}  // namespace deduce::cli
