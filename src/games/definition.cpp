#include "games/definition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deduce/error.hpp>

#include "games/everyday.hpp"
#include "games/own_lists.hpp"
#include "games/past.hpp"

namespace deduce::games {
namespace {

struct Entry {
  std::string_view name;
  Definition (*define)(const GameOptions&);
};

constexpr std::array catalogue{
    Entry{"wordle", define_wordle},         Entry{"nerdle", define_nerdle},
    Entry{"number", define_number},         Entry{"bulls", define_bulls},
    Entry{"mastermind", define_mastermind},
};

/// The first that is given of the options that only peg games have, if any.
std::string peg_option(const GameOptions& options) {
  if (options.colors) return "colors";
  if (!options.symbols.empty()) return "symbols";
  if (options.repeats) return "repeats";
  return options.leading_zero ? "leading_zero" : "";
}

void check_family_options(const GameOptions& options, const Rules& rules) {
  if (rules.has_tiles()) {
    if (!peg_option(options).empty()) {
      throw Error(
          ErrorCode::option_conflict,
          fmt::format("--colors, --symbols, --repeats and --leading-zero are for peg games; leave "
                      "them out of {}",
                      options.name),
          {.option = peg_option(options)});
    }
  } else if (options.mode == Mode::hard) {
    throw Error(ErrorCode::option_conflict,
                "--hard is for tile games; in a peg game, use --consistent", {.option = "hard"});
  } else if (options.boards != 1) {
    throw Error(ErrorCode::option_conflict, "--boards is for tile games; a peg game has one board",
                {.option = "boards"});
  }
}

}  // namespace

std::optional<Index> Definition::find(const Code& code) const {
  const auto found = std::ranges::find(guesses, code);
  if (found == guesses.end()) return std::nullopt;
  return static_cast<Index>(found - guesses.begin());
}

Definition define(const GameOptions& options, words::Edition edition) {
  const auto entry = std::ranges::find(catalogue, options.name, &Entry::name);
  if (entry == catalogue.end()) {
    std::vector<std::string_view> names;
    std::ranges::transform(catalogue, std::back_inserter(names), &Entry::name);
    throw Error(ErrorCode::unknown_game, fmt::format("there is no game '{}'; choose from {}",
                                                     options.name, fmt::join(names, ", ")));
  }
  Definition game = entry->define(options);
  check_family_options(options, *game.rules);
  if (game.uses_lexicon) add_lexicon(game, edition);
  if (options.answers || options.guesses) use_own_lists(game, options);
  for (const std::string& word : options.banned) {
    try {
      ban(game, game.spelling.read(word));
    } catch (const Error& error) {
      throw error.within("--ban", {.option = "ban"});
    }
  }
  if (game.secrets.empty()) {
    throw Error(ErrorCode::option_conflict, "every possible secret is banned; ban fewer",
                {.option = "ban"});
  }
  if (options.past) discount_past_answers(game, *options.past);
  if (options.vocabulary == Vocabulary::common) game.everyday = everyday_words(game);
  if (!game.weights.empty()) {
    std::ranges::stable_sort(game.secrets, std::greater{},
                             [&](Index secret) { return game.weights[secret]; });
  }
  return game;
}

}  // namespace deduce::games
