#include "service/spoilers.hpp"

#include <algorithm>

#include "formats/opening.hpp"
#include "service/fields.hpp"
#include "service/report.hpp"

namespace deduce::service {
namespace {

/// Hides what it must of a value, and returns whether that was anything.
template <class Value>
bool hide(Value& value, Traits traits, const SpoilerFilter& filter) {
  bool hidden = false;
  if constexpr (Optional<Value>) {
    hidden = value && hide(*value, traits, filter);
    if (hidden && (traits.whole || traits.spoiler)) value.reset();
  } else if constexpr (std::is_same_v<Value, Message>) {
    value = filter.filtered(value);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    hidden = !value.empty() && (traits.spoiler || (traits.secret && !filter.was_given(value)) ||
                                (traits.guess && !filter.may_name(value)));
    if (hidden) value.clear();
  } else if constexpr (is_listing<Value>) {
    value = [whole = std::move(value), traits, filter](const auto& take) {
      whole([&](auto& item) {
        if (!hide(item, traits, filter)) take(item);
      });
    };
  } else if constexpr (requires { value.emplace_back(); }) {
    for (auto& item : value) hidden |= hide(item, traits, filter);
    if (hidden && traits.whole) value.clear();
    if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
      if (traits.secret) std::erase(value, "");
    }
  } else if constexpr (requires { visit_fields(value, [](auto&&...) {}); }) {
    visit_fields(value, [&](std::string_view /*key*/, auto& field, Traits own) {
      hidden |= hide(field, own, filter);
    });
  }
  return hidden;
}

}  // namespace

SpoilerFilter::SpoilerFilter(const Options& options, std::optional<Position> position)
    : position_(std::move(position)) {
  if (!position_) return;
  const games::Spelling& spelling = Internals::of(*position_).spelling();
  std::vector<std::string> typed = formats::guesses_in(spelling, options.first);
  typed.push_back(options.why.value_or(""));
  for (const auto* words :
       {&options.revealed, &options.secrets, &options.rated, &std::as_const(typed)}) {
    for (const std::string& word : *words) {
      if (const auto code = spelling.try_read(word)) given_.insert(spelling.spell(*code));
    }
  }
  for (const Turn& turn : position_->turns()) given_.insert(turn.guess);
}

bool SpoilerFilter::may_name(const std::string& guess) const {
  if (was_given(guess)) return true;
  if (!position_ || !Internals::of(*position_).spelling().try_read(guess)) return false;
  for (int board = 0; board < position_->game().boards(); ++board) {
    if (!why_not(*position_, guess, board)) return false;
  }
  return true;
}

Message SpoilerFilter::filtered(const Message& message) const {
  Wording wording = message.wording();
  for (Piece& piece : wording.pieces) {
    const auto is_safe = [this](const std::string& name) { return may_name(name); };
    if (piece.role == Role::aside &&
        (piece.names.empty() || !std::ranges::all_of(piece.names, is_safe))) {
      piece = {Role::text, piece.instead};
    }
  }
  return Message(std::move(wording));
}

void hide_spoilers(RankedGuess& best_so_far, const SpoilerFilter& filter) {
  hide(best_so_far, {}, filter);
}

void hide_spoilers(Report& report, const SpoilerFilter& filter) {
  std::visit([&](auto& body) { hide(body, {}, filter); }, report.body);
}

}  // namespace deduce::service
