#include "service/unlisted_secrets.hpp"

#include "position/unlisted.hpp"

namespace deduce::service {

Position with_secrets(Call& call, const Position& position,
                      const std::vector<std::string>& secrets) {
  const std::optional<Position> wider = with_unlisted(position, secrets);
  if (wider) call.note("An answer is not in the list, so it counts as one of the rarest words.");
  return wider.value_or(position);
}

}  // namespace deduce::service
