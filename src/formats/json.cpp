#include "formats/json.hpp"

#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <set>

#include "words/say.hpp"

namespace deduce::formats {
namespace {

/// Looks a text over before any memory is spent on its values.
class Inspector final : public Json::json_sax_t {
 public:
  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& key) override {
    if (keys_.back().insert(key).second) return true;
    throw Error(say("an object has the key \"{:.40}\" twice; keep one", key));
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view what = error.what();
    // The rest of the library's message quotes the input, at any length and in any encoding.
    const std::string_view cause = what.substr(0, what.find("; last read"));
    throw Error(
        say("the file is not JSON ({:.200}); write it again", cause.substr(cause.find(' ') + 1)));
  }

 private:
  bool count() {
    // No strategy that fits the limit on files has as many: a guess and its key take 20 bytes.
    if (++values_ <= limits::file_bytes / 10) return true;
    throw Error("the file has too many values for a strategy; check that it is the right file");
  }

  bool open() {
    keys_.emplace_back();
    if (std::ssize(keys_) <= limits::json_depth) return count();
    throw Error(say("the file is nested deeper than a strategy of {} guesses; shorten it",
                    limits::strategy_depth));
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
  std::size_t values_ = 0;
};

}  // namespace

Json parse_json(std::string_view text) {
  Inspector inspector;
  Json::sax_parse(text, &inspector);
  return Json::parse(text);
}

}  // namespace deduce::formats
