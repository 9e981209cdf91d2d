#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/views/views.hpp"
#include "service/call.hpp"

// The verbs that go on reading standard input. Each step of theirs is a request to the service.
namespace deduce::cli {

/// Runs the one that the request names.
void hold_dialogue(Call& call);

void run_assist(Call& call);
void run_play(Call& call);
void run_batch(Call& call);

// What `assist` and `play` share.

/// Where the dialogue goes. With `--json`, standard output is kept for the report.
Writer& session_screen(const Options& options);

/// One line on the game and its rules, and a warning if its feedback needs one.
void show_rules(Writer& screen, const Game& game);

/// A typed word as a command: in lower case, without the `/` that may lead it.
std::string command_name(std::string_view word);

/// A request for another verb, with the session's threads and colours.
Request step(const Call& session, std::string_view verb);

template <class Body>
Body answer_at(Call& session, const Request& request, const Position& position) {
  return std::get<Body>(Call(session.store, request, {.position = position}).answer().body);
}

template <class Body>
Body show_answer(Writer& screen, Call& session, const Request& request, const Position& position) {
  Body body = answer_at<Body>(session, request, position);
  show({screen, request, {{}, {}, position}}, body);
  return body;
}

/// Tells a little more each time that it is asked about the same turns.
class Nudger {
 public:
  void show_next(Writer& screen, Call& session, const Position& position);

 private:
  std::vector<Turn> turns_;
  int level_ = 0;
};

/// With `--json`, how the game ended.
void print_summary(const Options& options, const Position& position,
                   Maybe<std::vector<std::string>> secrets = {});

}  // namespace deduce::cli
