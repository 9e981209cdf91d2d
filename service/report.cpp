#include "service/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <nlohmann/json.hpp>

#include "service/fields.hpp"

namespace deduce::service {
namespace {

class JsonWriter {
 public:
  JsonWriter(const JsonStyle& style, const Write& write) : style_(style), write_(write) {}

  /// One object with the fields of all of these.
  void object(auto&... parts) {
    text_ = style_.id.empty() ? "{" : R"({"id":)" + style_.id;
    is_first_ = style_.id.empty();
    (visit_fields(parts, *this), ...);
    write_(text_ += '}');
  }

  template <class Value>
  void operator()(std::string_view key, Value& value, Traits traits) {
    if constexpr (Optional<Value>) {
      if (traits.maybe && !value) return;
    }
    if (traits.details && !style_.details) return;
    text_.append(std::exchange(is_first_, false) ? "\"" : ",\"").append(key).append("\":");
    put(value, traits);
  }

 private:
  template <class Value>
  void put(Value& value, Traits traits) {
    if constexpr (Optional<Value> || std::is_same_v<Value, Tally>) {
      value ? put(*value, traits) : put_raw("null");
    } else if constexpr (std::is_same_v<Value, Message>) {
      Wording wording = traits.details ? value.wording() : Wording{};
      traits.details ? put(wording, {}) : put_text(value, traits);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
      put_text(value, traits);
    } else if constexpr (std::is_same_v<Value, char>) {
      put_text({&value, 1}, traits);
    } else if constexpr (std::is_same_v<Value, bool>) {
      put_raw(value ? "true" : "false");
    } else if constexpr (std::is_integral_v<Value>) {
      put_raw(fmt::format_int(value + (traits.ordinal ? 1 : 0)).c_str());
    } else if constexpr (std::is_floating_point_v<Value>) {
      put_number(value);
    } else if constexpr (std::is_enum_v<Value>) {
      put_text(names_of(value).at(static_cast<std::size_t>(value)), traits);
    } else if constexpr (is_listing<Value>) {
      enclose("[]", [&] { value([&](auto& item) { put_item(item, traits); }); });
    } else if constexpr (std::ranges::range<Value>) {
      enclose("[]", [&] {
        for (auto& item : value) put_item(item, traits);
      });
    } else {
      enclose("{}", [&] { visit_fields(value, *this); });
    }
  }

  void enclose(std::string_view brackets, const auto& put_content) {
    text_ += brackets[0];
    is_first_ = true;
    put_content();
    text_ += brackets[1];
    is_first_ = false;
  }

  void put_item(auto& item, Traits traits) {
    if (!std::exchange(is_first_, false)) text_ += ',';
    put(item, traits);
    if (text_.size() < piece_bytes) return;
    write_(text_);
    text_.clear();
  }

  void put_raw(const char* json) { text_ += json; }

  void put_number(double number) {
    if (!std::isfinite(number)) return put_raw("null");
    const std::size_t start = text_.size();
    fmt::format_to(std::back_inserter(text_), "{}", number);
    if (text_.find_first_of(".e", start) == std::string::npos) put_raw(".0");
  }

  void put_text(std::string_view text, Traits traits) {
    if (text.empty() && (traits.guess || traits.secret || traits.remark || traits.spoiler)) {
      return put_raw("null");
    }
    const auto is_plain = [](char byte) {
      return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    };
    if (std::ranges::all_of(text, is_plain)) {
      text_.append("\"").append(text).append("\"");
    } else {
      text_ += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
  }

  static constexpr std::size_t piece_bytes = 1 << 16;

  const JsonStyle& style_;
  const Write& write_;
  std::string text_;
  bool is_first_ = true;  ///< in its object or array
};

std::string json_of(auto report, const JsonStyle& style = {}) {
  std::string text;
  JsonWriter(style, [&](std::string_view piece) { text += piece; }).object(report);
  return text;
}

}  // namespace

void write_json(Report& report, const JsonStyle& style, const Write& write) {
  Envelope& envelope = report;
  std::visit([&](auto& body) { JsonWriter(style, write).object(body, envelope); }, report.body);
}

std::string to_json(GameSummary summary) { return json_of(std::move(summary)); }

std::string to_json(const Progress& progress) { return json_of(ProgressReport{progress}); }

std::string to_json(const Error& error, const JsonStyle& style) {
  const ErrorPlace& place = error.place();
  Failure failure{
      .code = error.code(), .message = error.what(), .details = error.message().wording()};
  if (!place.option.empty()) failure.option = place.option;
  if (place.turn > 0) failure.turn = place.turn;
  if (!place.word.empty()) failure.word = place.word;
  if (place.line > 0) failure.line = place.line;
  return json_of(ErrorReport{failure}, style);
}

Error current_error() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return {ErrorCode::out_of_memory,
            "Out of memory. Try a smaller game or list, or give solve a lower --memory."};
  } catch (const std::exception& error) {
    return {ErrorCode::internal, std::string(error.what())};
  }
}

}  // namespace deduce::service
