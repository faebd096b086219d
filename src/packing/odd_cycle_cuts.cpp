#include <algorithm>
#include <functional>
#include <map>
#include <queue>

#include "packing/cuts.hpp"

// Separates odd-cycle cuts by shortest paths in the bipartite double of a graph, as Grötschel,
// Lovász and Schrijver do.
//
// A vertex of that graph is a *joint*: the options that two items have in common. An edge is a
// *step* through an item, between two of its joints that fraction no option, and costs 1 less their
// fractions. A cycle of an odd number of steps gives a violated cut exactly if it costs less than
// 1.
namespace setpiece::packing {
namespace {

// A small cost favours short cycles, which are found sooner and more often survive branching.
constexpr float cost_of_a_step = 0.005F;
// A costlier cycle is violated by too little to help.
constexpr float costliest_cycle = 0.9F;
// A costlier step leaves too little for the rest of a cycle.
constexpr float costliest_step = 0.5F;
// An item's steps are quadratic in its joints, and one with more joints has only small fractions.
constexpr std::size_t most_joints = 12;

struct Joint {
  std::vector<Option> options;
  float fraction = 0;
};

struct Step {
  std::uint32_t joint;
  Item item;
  float cost;
};

class OddCycleSeparator {
 public:
  OddCycleSeparator(const SetPacking& problem, std::span<const float> fractions, Meter& meter)
      : problem_(problem), fractions_(fractions), meter_(meter) {
    for (Item item = 0; item < problem.item_count(); ++item) add_steps_through(item);
    visits_.resize(2 * steps_.size());
    is_spent_.resize(steps_.size());
  }

  std::set<Cut> run() {
    std::set<Cut> found;
    for (std::uint32_t start = 0; start < steps_.size(); ++start) {
      if (is_spent_[start] != 0) continue;
      Cut cut = cut_of(cheapest_cycle(start));
      float total = 0;
      for (const Option option : cut.options) total += fractions_[option];
      if (total > static_cast<float>(cut.most) + least_violation) found.insert(std::move(cut));
    }
    return found;
  }

 private:
  // A state is twice a joint, plus 1 after an odd number of steps.
  struct Visit {
    float cost = 1;
    std::uint32_t from = 0;
    Item item = 0;
  };

  [[nodiscard]] std::vector<Joint> joints_of(Item item) const {
    std::map<Item, Joint> by_other_item;
    for (const Option option : problem_.holders_of(item)) {
      if (fractions_[option] < least_fraction || fractions_[option] > 1 - least_fraction) continue;
      for (const Item other : problem_.items_of(option)) {
        if (other == item) continue;
        by_other_item[other].options.push_back(option);
        by_other_item[other].fraction += fractions_[option];
      }
    }
    std::vector<Joint> joints;
    for (auto& [other, joint] : by_other_item) {
      if (std::ranges::find(joints, joint.options, &Joint::options) == joints.end())
        joints.push_back(std::move(joint));
    }
    meter_.work(problem_.holders_of(item).size() + 30 * by_other_item.size());
    return joints;
  }

  void add_steps_through(Item item) {
    const std::vector<Joint> joints = joints_of(item);
    if (joints.size() > most_joints) return;
    const auto index_of = [&](const Joint& joint) {
      const auto next = static_cast<std::uint32_t>(steps_.size());
      const std::uint32_t index = indices_.try_emplace(joint.options, next).first->second;
      if (index == next) steps_.emplace_back();
      return index;
    };
    for (const Joint& one : joints) {
      for (const Joint& other : std::span(joints).first(&one - joints.data())) {
        const float cost = std::max(0.0F, 1 - one.fraction - other.fraction) + cost_of_a_step;
        if (cost > costliest_step ||
            std::ranges::find_first_of(one.options, other.options) != one.options.end())
          continue;
        const std::uint32_t from = index_of(one);
        const std::uint32_t to = index_of(other);
        steps_[from].push_back({to, item, cost});
        steps_[to].push_back({from, item, cost});
        meter_.work(60);
      }
    }
  }

  // The items on the cheapest odd cycle through that joint, or none. Dijkstra's algorithm need only
  // go halfway round in each direction.
  std::vector<Item> cheapest_cycle(std::uint32_t start) {
    using Entry = std::pair<float, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<std::uint32_t> reached = {2 * start};
    visits_[2 * start].cost = 0;
    queue.emplace(0, 2 * start);
    float cheapest = costliest_cycle;
    std::uint32_t far_side = matching::nobody;
    for (; !queue.empty() && 2 * queue.top().first < cheapest; meter_.work(30)) {
      const auto [cost, state] = queue.top();
      queue.pop();
      if (cost > visits_[state].cost) continue;
      for (const Step& step : steps_[state / 2]) {
        const std::uint32_t next = 2 * step.joint + 1 - state % 2;
        if (cost + step.cost >= visits_[next].cost) continue;
        visits_[next] = {cost + step.cost, state, step.item};
        reached.push_back(next);
        queue.emplace(cost + step.cost, next);
        if (const float cycle = cost + step.cost + visits_[next ^ 1U].cost; cycle < cheapest)
          cheapest = cycle, far_side = next;
      }
    }
    std::vector<Item> items;
    if (far_side != matching::nobody) {
      for (std::uint32_t state : {far_side, far_side ^ 1U}) {
        for (; state != 2 * start; state = visits_[state].from) {
          items.push_back(visits_[state].item);
          is_spent_[state / 2] = 1;
        }
      }
    }
    for (const std::uint32_t state : reached) visits_[state] = {};
    return items;
  }

  // The cut is valid for any items. One that comes twice would only weaken it, and is left out.
  [[nodiscard]] Cut cut_of(std::vector<Item> items) const {
    std::ranges::sort(items);
    std::vector<Item> odd;
    for (const Item item : items) {
      odd.push_back(item);
      if (odd.size() > 1 && odd[odd.size() - 2] == item) odd.resize(odd.size() - 2);
    }
    std::vector<Option> holders;
    for (const Item item : odd) {
      const std::span<const Option> more = problem_.holders_of(item);
      holders.insert(holders.end(), more.begin(), more.end());
    }
    std::ranges::sort(holders);
    meter_.work(10 * holders.size());
    Cut cut = {{}, static_cast<std::uint32_t>(odd.size() / 2)};
    for (std::size_t at = 1; at < holders.size(); ++at) {
      if (holders[at] == holders[at - 1] && (at == 1 || holders[at] != holders[at - 2]))
        cut.options.push_back(holders[at]);
    }
    return cut;
  }

  const SetPacking& problem_;
  std::span<const float> fractions_;
  Meter& meter_;
  std::map<std::vector<Option>, std::uint32_t> indices_;  // of the joints
  std::vector<std::vector<Step>> steps_;                  // from each joint
  std::vector<Visit> visits_;
  std::vector<std::uint8_t> is_spent_;  // the joint is on a cycle already
};

}  // namespace

std::set<Cut> violated_odd_cycle_cuts(const SetPacking& problem, std::span<const float> fractions,
                                      Meter& meter) {
  return OddCycleSeparator(problem, fractions, meter).run();
}

}  // namespace setpiece::packing
