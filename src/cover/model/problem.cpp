#include "cover/model/problem.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace setpiece::cover {
namespace {

void name_by_index(std::vector<std::uint32_t>& names, std::uint32_t count) {
  if (!names.empty()) return;
  names.resize(count);
  std::iota(names.begin(), names.end(), 0);
}

}  // namespace

ExactCover::ExactCover(Listing listing, Meter* meter)
    : listing_(std::move(listing)), first_holder_(item_count() + 1), holders_(member_count()) {
  name_by_index(listing_.names, option_count());
  name_by_index(listing_.item_names, item_count());
  listing_.has_counted_origin |= std::ranges::any_of(listing_.bounds, &Bounds::is_counted);
  for (const Member& member : listing_.members) ++first_holder_[member.item];
  std::partial_sum(first_holder_.begin(), first_holder_.end(), first_holder_.begin());
  for (Option option = option_count(); option-- > 0;) {
    for (const auto [item, colour] : members_of(option)) {
      holders_[--first_holder_[item]] = {option, colour};
    }
    if (meter != nullptr) meter->work(2 + 2 * members_of(option).size());
  }
}

// The options determine which items are left, and their colours: once an item has a colour, only
// options of that colour remain. So the key need add only how much of each counted item is left.
std::vector<std::uint32_t> ExactCover::key() const {
  std::vector<std::uint32_t> key = names();
  if (!has_counted_origin()) return key;
  key.push_back(no_option);
  for (Item item = 0; item < item_count(); ++item) {
    key.insert(key.end(), {item_names()[item], bounds_of(item).least, bounds_of(item).most});
  }
  return key;
}

}  // namespace setpiece::cover
