// The module's exports. Each returns JSON text, with only `error` in it if the input was refused.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <exception>
#include <new>

#include "service/service.hpp"
#include "verbs.hpp"

namespace deduce::web {
namespace {

Memory& memory() {
  static Memory memory;
  return memory;
}

std::string answer(const std::function<Json()>& work) {
  try {
    return frontend::to_text(work());
  } catch (const std::bad_alloc&) {
    return frontend::to_text({{"error", "This needs more memory than the browser allows."}});
  } catch (const std::exception& error) {
    return frontend::to_text({{"error", error.what()}});
  }
}

std::string load_list(const std::string& name, const std::string& bytes) {
  return answer([&] {
    memory().add_list(read_word_list(bytes, name));
    return Json::object();
  });
}

std::string run(const std::string& request, const emscripten::val& on_progress) {
  const auto progress = [&](const Json& report) {
    return on_progress(frontend::to_text(report)).as<bool>();
  };
  return answer([&] { return run_verb({Json::parse(request), &memory(), progress}); });
}

service::Store& store() {
  // Phones end a tab that takes much more.
  static service::Store store(std::size_t{64} << 20U);
  return store;
}

std::string add_list(const std::string& key, const std::string& name, const std::string& bytes) {
  try {
    WordList list = read_word_list(bytes, name);
    const std::size_t words = list.words.size();
    store().add_list(key, std::move(list));
    return service::to_text({{"words", words}});
  } catch (const std::exception&) {
    return service::to_text(service::current_error_report());
  }
}

std::string reply(const std::string& request, const emscripten::val& on_progress) {
  const auto report = [&](const Progress& progress) {
    return on_progress(service::to_text(service::progress_report(progress))).as<bool>();
  };
  return service::reply(store(), request, {.watch = [&] { return report; }});
}

}  // namespace

EMSCRIPTEN_BINDINGS(deduce) {
  emscripten::constant("fileBytes", limits::file_bytes);
  emscripten::function("loadList", &load_list);
  emscripten::function("run", &run);
  emscripten::function("addList", &add_list);
  emscripten::function("answer", &reply);
}

}  // namespace deduce::web
