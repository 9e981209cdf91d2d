#pragma once

#include "search/split.hpp"

namespace deduce::search {

/// The positions that a guess can lead to, largest first. A win is not among them. The nodes point
/// into this object.
class Children {
 public:
  Children(const Space& space, const Node& parent, Guess guess)
      : space_(space),
        parent_(parent),
        guess_(guess),
        symmetry_(space.symmetry_after(parent, guess)) {
    split_.measure(space.table(), parent.secrets, guess);
    split_.group(parent.secrets);
    parts.assign(split_.parts().begin(), split_.parts().end());
    std::erase_if(parts,
                  [&](const Split::Part& part) { return part.feedback == space.table().win(); });
    std::ranges::stable_sort(parts, std::greater{}, &Split::Part::size);
  }

  [[nodiscard]] Node node(const Split::Part& part) const {
    Node child = space_.child(parent_, guess_, part.feedback, split_.secrets_of(part));
    child.symmetry = &symmetry_;
    return child;
  }

  std::vector<Split::Part> parts;

 private:
  const Space& space_;
  const Node& parent_;
  Guess guess_;
  games::Symmetry symmetry_;
  Split split_;
};

}  // namespace deduce::search
