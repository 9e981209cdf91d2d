#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/input.hpp>

#include "formats/colour_blocks.hpp"
#include "formats/lines.hpp"
#include "formats/share_text.hpp"
#include "position/state.hpp"
#include "words/unicode.hpp"

namespace deduce {
namespace {

using formats::Lines;
using words::excerpt;
using Text = std::u32string_view;

/// Splits at the colon, or else at the first separator. The feedback may come out empty.
Turn halves_of(Text line) {
  std::size_t middle = line.find(U':');
  if (middle == Text::npos) middle = std::min(line.find_first_of(U" ,;|"), line.size());
  std::u32string guess(line.substr(0, middle));
  std::u32string feedback(line.substr(std::min(middle + 1, line.size())));
  std::erase(guess, U' ');
  std::erase(feedback, U' ');
  std::ranges::replace(feedback, U';', U',');
  return {words::to_utf8(guess), words::to_utf8(feedback)};
}

Turn split_turn(Text line) {
  Turn turn = halves_of(line);
  if (turn.guess.empty() || turn.feedback.empty()) {
    throw Error(fmt::format(
        "{} is not a turn; write the guess and its feedback, as in crane:bygbb or 1234:1A2B",
        excerpt(line)));
  }
  return turn;
}

/// Whether a text has only the characters of feedback, whatever its length.
bool looks_like_feedback(const State& state, std::string_view text) {
  const char* notation = state.rules().has_tiles() ? "bygx.-012," : "abwc0123456789,";
  return text.size() >= 3 && text.find_first_not_of(notation) == std::string::npos;
}

/// Whether a line is surely not meant as a turn, even a mistyped one: a title or a column header.
bool is_prose(const State& state, Text line) {
  const std::vector<Text> fields = formats::split(line);
  if (fields.empty() || std::ranges::count_if(line, words::is_letter) < 3) return false;
  if (formats::read_number(line.substr(0, 1))) return false;
  const Turn turn = halves_of(line);
  const auto is_feedback = [&](Text field) {
    return looks_like_feedback(state, words::to_utf8(field));
  };
  if (std::ranges::any_of(fields, is_feedback)) return false;
  if (looks_like_feedback(state, turn.feedback)) return false;
  const bool sentence = fields.size() > 2 && fields[1].size() > 1 && fields[2].size() > 1;
  return sentence || turn.guess == "guess" || !state.definition().spelling.try_read(turn.guess);
}

/// Follows one input from line to line. Its errors are about the line read last.
class PositionReader {
 public:
  PositionReader(const Game& game, Lines& lines, const std::vector<std::string>& guesses)
      : state_(game), lines_(&lines), guesses_(&guesses) {}

  Reading read() {
    while (const std::optional<std::u32string> typed = lines_->next()) {
      const std::u32string line = formats::expand_shortcodes(*typed);
      if (const auto share = formats::read_share_line(state_, line)) {
        play_shared(*share);
      } else if (!state_.turns.empty() || in_share_text_) {
        if (!is_chat(line)) play(split_turn(line));
      } else if (formats::starts_colour_blocks(state_.game, line)) {
        Reading reading = formats::read_colour_blocks(state_.game, line, *lines_);
        lines_->note_the_rest("the third END", reading.notes);
        return finish(std::move(reading));
      } else if (const auto count = count_on(line)) {
        play_counted(*count);
        Reading reading{Internals::wrap(state_), {}};
        lines_->note_the_rest("the last turn that the count announces", reading.notes);
        return finish(std::move(reading));
      } else if (!skips_as_title(line)) {
        play(split_turn(line));
      }
    }
    if (state_.turns.empty() && in_share_text_) {
      throw Error("the share text has no rows; paste them below its header");
    }
    if (state_.turns.empty() && !titles_.empty()) {
      throw Error(fmt::format(
          "the input ends without a turn, and {}, is not one; write crane:bygbb or 1234:1A2B",
          titles_.front()));
    }
    return finish({Internals::wrap(state_), header_notes()});
  }

 private:
  static std::optional<int> count_on(Text line) {
    const std::vector<Text> fields = formats::split(line, U" ,;");
    return fields.size() == 1 ? formats::read_number(fields[0]) : std::nullopt;
  }

  bool skips_as_title(Text line) {
    if (!is_prose(state_, line) || titles_.size() == formats::max_titles) return false;
    titles_.push_back(fmt::format("line {}, {}", lines_->number(), excerpt(line)));
    return true;
  }

  /// Below the header of share text, all is talk but what may be a turn.
  [[nodiscard]] bool is_chat(Text line) const {
    if (!in_share_text_) return false;
    const Turn turn = halves_of(line);
    if (looks_like_feedback(state_, turn.feedback)) return false;
    return header_ || is_prose(state_, line);
  }

  void play(Turn turn) {
    if (state_.boards.size() == 1) {  // spare commas are a spreadsheet's empty cells
      turn.feedback.erase(turn.feedback.find_last_not_of(',') + 1);
      turn.feedback.erase(0, turn.feedback.find_first_not_of(','));
      if (looks_like_feedback(state_, turn.guess) && !looks_like_feedback(state_, turn.feedback) &&
          state_.definition().spelling.try_read(turn.feedback)) {
        throw Error("the feedback comes before the guess; put the guess first");
      }
    }
    state_ = state_.after(state_.read(turn));
  }

  void play_counted(int count) {
    if (static_cast<std::size_t>(count) > limits::turns) {
      throw Error(ErrorCode::too_large,
                  fmt::format("the count of turns is above {}; give fewer", limits::turns));
    }
    const std::size_t count_line = lines_->number();
    for (int done = 0; done < count; ++done) {
      std::optional<std::u32string> line = lines_->next();
      if (done == 0 && line && skips_as_title(*line)) line = lines_->next();
      if (!line) {
        throw Error(fmt::format(
            "the input stops after {} of the {} turns that line {} announces; add the rest, or "
            "correct the count",
            done, count, count_line));
      }
      play(split_turn(formats::expand_shortcodes(*line)));
    }
  }

  void start_share_text(const formats::ShareHeader& header) {
    if (header_ || !state_.turns.empty()) {
      throw Error("the share text of a second game starts here; give one game at a time");
    }
    header_ = header;
    const Game& game = state_.game;
    if (header.hard && game.mode() == Mode::any && game.has_tiles() && game.boards() == 1) {
      Setup hard = state_.setup();
      hard.options.mode = Mode::hard;
      state_ = State(Internals::changed(game, std::move(hard)));
    }
  }

  void play_shared(const formats::ShareLine& share) {
    in_share_text_ = true;
    if (share.header) start_share_text(*share.header);
    for (Text marks = share.marks; !marks.empty();) {
      std::string feedback = formats::take_row(state_, marks);
      if (!share.guess.empty() && !marks.empty()) {
        throw Error(fmt::format("'{}' stands beside {} marks; give one row of {} for each guess",
                                share.guess, share.marks.size(), state_.rules().length()));
      }
      play({share.guess.empty() ? next_guess() : share.guess, std::move(feedback)});
    }
  }

  const std::string& next_guess() {
    if (guesses_used_ == guesses_->size()) {
      throw Error(ErrorCode::missing_guess,
                  fmt::format("row {} of the share text has no guess; write each guess after its "
                              "row, or give one for "
                              "each row beside the text",
                              state_.turns.size() + 1),
                  {.turn = state_.turns.size() + 1});
    }
    return (*guesses_)[guesses_used_++];
  }

  [[nodiscard]] std::vector<std::string> header_notes() const {
    if (header_ && header_->lost) return {"the share text is of a lost game"};
    if (!header_ || !header_->guesses || *header_->guesses == std::ssize(state_.turns)) return {};
    return {fmt::format("the share text's header counts {} guesses, but its rows count {}",
                        *header_->guesses, state_.turns.size())};
  }

  [[nodiscard]] Reading finish(Reading reading) const {
    if (guesses_used_ < guesses_->size()) {
      throw Error(fmt::format(
          "the input has no row of share text left for the guess '{}'; give one guess for each row "
          "that has none",
          (*guesses_)[guesses_used_]));
    }
    for (const std::string& title : titles_) {
      reading.notes.push_back(fmt::format("skipped {}, as a title", title));
    }
    return reading;
  }

  State state_;
  Lines* lines_;
  const std::vector<std::string>* guesses_;
  std::size_t guesses_used_ = 0;
  std::vector<std::string> titles_;
  std::optional<formats::ShareHeader> header_;
  bool in_share_text_ = false;
};

}  // namespace

Turn read_turn(std::string_view text) {
  return split_turn(formats::expand_shortcodes(formats::tidy(text)));
}

Reading read_position(const Game& game, std::istream& input,
                      const std::vector<std::string>& guesses) {
  Lines lines(input);
  return lines.with_line_numbers([&] { return PositionReader(game, lines, guesses).read(); });
}

}  // namespace deduce
