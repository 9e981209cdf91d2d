#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "cli/system/prompt.hpp"
#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/session.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

constexpr std::string_view play_help =
    "Type a guess, or /hint, /count (how many secrets fit) or /quit.";

class Host {
 public:
  Host(const Options& options, const Game& game, std::vector<std::string> secrets)
      : options_(options),
        screen_(session_screen(options)),
        position_(game),
        secrets_(std::move(secrets)) {}

  /// Plays until the game is won, lost or given up.
  void run() {
    Prompt prompt(screen_);
    while (!position_.won() && position_.guesses_left().value_or(1) > 0) {
      const auto words = prompt.ask();
      try {
        if (!words || !take(fmt::format("{}", fmt::join(*words, "")))) return;
      } catch (const Error& error) {
        screen_.paragraph(error.what());
      }
    }
  }

  /// The adversary never chose a secret, so any that is left will do.
  [[nodiscard]] std::vector<std::string> secrets() const {
    return options_.adversarial ? std::vector{position_.candidate(0).secret} : secrets_;
  }

  [[nodiscard]] const Position& position() const { return position_; }

 private:
  /// A legal guess comes before a command of the same spelling. False ends the game.
  bool take(const std::string& line) {
    const std::optional<std::string> refusal = position_.why_illegal(line);
    const std::string command = command_name(line);
    if (!refusal) {
      play(line);
    } else if (command == "quit" || command == "exit") {
      return false;
    } else if (command == "hint" || command == "?") {
      show_suggestions(screen_, hint(position_, {.top = 3, .threads = options_.threads}));
    } else if (command == "count") {
      screen_.line(counted(frontend::total_remaining(position_), "secret fits.", "secrets fit."));
    } else {
      screen_.line(command == "help" || line.starts_with('/') ? play_help : *refusal);
    }
    return true;
  }

  void play(const std::string& guess) {
    position_ = position_.after(options_.adversarial ? respond_adversarially(position_, guess)
                                                     : respond(position_, guess, secrets_));
    screen_.line();
    show_board(screen_, position_);
  }

  const Options& options_;
  Writer& screen_;
  Position position_;
  std::vector<std::string> secrets_;
};

std::vector<std::string> choose_secrets(const Options& options, const Game& game) {
  if (options.adversarial) {
    if (game.boards() == 1 && options.secrets.empty()) return {};
    throw Error(
        "--adversarial plays one board with no fixed secret. Leave --boards and --secret out.");
  }
  if (options.secrets.empty()) {
    return draw_secrets(game, options.seed ? *options.seed : std::random_device()());
  }
  check_secrets(game, options.secrets);
  for (const std::string& secret : options.secrets) {
    if (const auto exclusion = why_not(Position(game), secret)) {
      throw Error("--secret: " + exclusion->reason);
    }
  }
  return options.secrets;
}

void show_ending(Writer& screen, const Options& options, const Host& host) {
  const Position& position = host.position();
  const std::vector<std::string> secrets = host.secrets();
  screen.print(Style::bold,
               position.won()
                   ? "You won!"
                   : fmt::format("The {} {}.", secrets.size() > 1 ? "secrets were" : "secret was",
                                 fmt::join(secrets, ", ")));
  screen.line();
  if (position.turns().empty()) return;
  const std::string shared =
      share_text(position, options.high_contrast ? Palette::high_contrast : Palette::usual);
  screen.line("\n" + shared);
  screen.flush();
  show_review(screen, position.game(),
              review(position, {.secrets = secrets, .threads = options.threads}));
}

}  // namespace

Exit run_play(const Options& options) {
  expect_arguments(options, 0, std::ranges::count(options.arguments, "-"));
  GameOptions rules = load_rules(options);
  if (options.adversarial && !rules.max_guesses) rules.max_guesses = no_limit;
  const Game game = load_game(rules);
  Host host(options, game, choose_secrets(options, game));

  Writer& screen = session_screen(options);
  show_rules(screen, game);
  screen.line(play_help);
  host.run();
  show_ending(screen, options, host);
  if (options.json) {
    frontend::Json report = frontend::game_report(host.position());
    report["secrets"] = host.secrets();
    print_json(report);
  }
  return Exit::done;
}

}  // namespace deduce::cli
