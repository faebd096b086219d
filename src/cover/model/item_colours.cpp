#include "cover/model/item_colours.hpp"

#include <tsl/robin_map.h>

#include <bit>
#include <numeric>

namespace setpiece::cover {

ItemColours::ItemColours(const ExactCover& problem)
    : problem_(&problem), item_of_(problem.item_count()) {
  std::iota(item_of_.begin(), item_of_.end(), 0);
  of_member_.reserve(problem.member_count());
  tsl::robin_map<std::uint64_t, std::uint32_t> coloured;
  for (Option option = 0; option < problem.option_count(); ++option) {
    for (const auto [item, colour] : problem.members_of(option)) {
      if (colour == no_colour) {
        of_member_.push_back(item);
        continue;
      }
      const std::uint64_t pair = (std::uint64_t{item} << 32U | colour) * 0x9e3779b97f4a7c15;
      const auto [entry, is_new] = coloured.try_emplace(std::rotl(pair, 32), size());
      if (is_new) item_of_.push_back(item);
      of_member_.push_back(entry->second);
    }
  }
}

}  // namespace setpiece::cover
