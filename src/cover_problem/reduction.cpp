#include "cover_problem/reduction.hpp"

#include "cover_problem/table.hpp"

namespace setpiece::cover_problem {

cover::Listing listing_of(const CoverProblem& problem, Meter& meter) {
  const Table& table = Table::of(problem);
  meter.require(16.0 * static_cast<double>(table.items().size() + table.member_count()) +
                    8.0 * table.option_count(),
                "this problem");
  cover::Listing listing;
  listing.bounds.reserve(table.items().size());
  listing.members.reserve(table.member_count());
  listing.start.reserve(table.option_count() + 1);
  listing.names.reserve(table.option_count());
  for (const Table::Item& item : table.items()) listing.bounds.push_back({item.least, item.most});
  static_assert(Table::uncoloured == cover::no_colour);
  for (std::uint32_t option = 0; option < table.option_count(); ++option) {
    meter.work(1 + table.members_of(option).size());
    if (table.is_ignored(option)) continue;
    for (const auto [item, colour] : table.members_of(option)) {
      listing.members.push_back({item, colour});
    }
    listing.end_option();
    listing.names.push_back(option);
  }
  return listing;
}

}  // namespace setpiece::cover_problem
