#include "games/definition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deduce/error.hpp>

#include "games/own_lists.hpp"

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

void check_family_options(const GameOptions& options, const Rules& rules) {
  if (rules.has_tiles()) {
    if (options.colors || !options.symbols.empty() || options.repeats || options.leading_zero) {
      throw Error(
          fmt::format("--colors, --symbols, --repeats and --leading-zero are for peg games; leave "
                      "them out of {}",
                      options.name));
    }
  } else if (options.mode == Mode::hard) {
    throw Error("--hard is for tile games; in a peg game, use --consistent");
  } else if (options.boards != 1) {
    throw Error("--boards is for tile games; a peg game has one board");
  }
}

}  // namespace

std::optional<Index> Definition::find(const Code& code) const {
  const auto found = std::ranges::find(guesses, code);
  if (found == guesses.end()) return std::nullopt;
  return static_cast<Index>(found - guesses.begin());
}

Definition define(const GameOptions& options) {
  const auto entry = std::ranges::find(catalogue, options.name, &Entry::name);
  if (entry == catalogue.end()) {
    std::vector<std::string_view> names;
    std::ranges::transform(catalogue, std::back_inserter(names), &Entry::name);
    throw Error(
        fmt::format("there is no game '{}'; choose from {}", options.name, fmt::join(names, ", ")));
  }
  Definition game = entry->define(options);
  check_family_options(options, *game.rules);
  if (options.answers || options.guesses) use_own_lists(game, options);
  for (const std::string& word : options.banned) ban(game, game.spelling.read(word));
  if (game.secrets.empty()) throw Error("every possible secret is banned; ban fewer");
  if (!game.weights.empty()) {
    std::ranges::stable_sort(game.secrets, std::greater{},
                             [&](Index secret) { return game.weights[secret]; });
  }
  return game;
}

}  // namespace deduce::games
