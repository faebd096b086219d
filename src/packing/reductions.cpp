#include "packing/reductions.hpp"

#include <algorithm>

#include "support/bits.hpp"

// The reduction rule for *unconfined* vertices (Xiao and Nagamochi), which generalises domination.
// Suppose that every largest packing holds an option, and call all that they must then hold the
// *core*. A rival of just one core option could replace that option, unless the packing holds a
// *way out*: one of the rival's own rivals that is not next to the core. With no way out, the
// supposition is false and the option can be closed. With just one, that joins the core.
namespace setpiece::packing {
namespace {

// An option with more rivals is hardly ever unconfined, and costs their square to test.
constexpr std::size_t most_rivals_tested = 32;
constexpr std::size_t largest_core = 12;

class Reducer {
 public:
  Reducer(const SetPacking& problem, Live& live, Meter& meter)
      : problem_(problem),
        live_(live),
        meter_(meter),
        reach_(problem.option_count()),
        is_due_(live) {
    list_rivals();
  }

  void run(Packing& taken) {
    for (Option option = problem_.option_count(); option-- > 0;) {
      if (live_[option] != 0) due_.push_back(option);
    }
    while (!due_.empty()) {
      const Option option = due_.back();
      due_.pop_back();
      is_due_[option] = 0;
      if (live_[option] == 0 || is_crowded_[option]) continue;
      if (std::ranges::none_of(rivals_.of(option),
                               [&](Option rival) { return live_[rival] != 0; })) {
        live_[option] = 0;
        taken.push_back(problem_.name_of(option));
      } else if (is_unconfined(option)) {
        close(option);
      }
    }
  }

 private:
  // reach_ has each option's number of rivals in the core, or this for the core itself.
  static constexpr std::uint8_t in_core = 128;

  void list_rivals() {
    Rivals lister(problem_);
    is_crowded_.resize(problem_.option_count());
    for (Option option = 0; option < problem_.option_count(); ++option, rivals_.end_list()) {
      if (live_[option] == 0) continue;
      std::size_t most = 0;
      for (const Item item : problem_.items_of(option))
        most += problem_.holders_of(item).size() - 1;
      is_crowded_[option] = most > most_rivals_tested;
      if (is_crowded_[option]) continue;
      for (const Option rival : lister.of(option, meter_)) {
        if (live_[rival] != 0) rivals_.neighbours.push_back(rival);
      }
    }
    meter_.require(8 * static_cast<double>(rivals_.neighbours.size()), "this board");
  }

  void close(Option option) {
    live_[option] = 0;
    const auto wake = [&](Option other) {
      if (live_[other] != 0 && std::exchange(is_due_[other], 1) == 0) due_.push_back(other);
    };
    for (const Option rival : rivals_.of(option)) {
      if (live_[rival] == 0) continue;
      for (const Option beyond : rivals_.of(rival)) wake(beyond);
      wake(rival);
      meter_.work(rivals_.of(rival).size());
    }
  }

  void add_to_core(Option option) {
    reach_[option] = in_core;
    reached_.push_back(option);
    for (const Option rival : rivals_.of(option)) {
      if (live_[rival] != 0 && reach_[rival]++ == 0) reached_.push_back(rival);
    }
  }

  // The fewest ways out, up to 2, of any option that could replace one of the core.
  int fewest_ways_out(Option& way_out) {
    int fewest = 2;
    for (const Option option : reached_) {
      if (reach_[option] != 1 || is_crowded_[option]) continue;
      int ways = 0;
      Option last = 0;
      for (const Option rival : rivals_.of(option)) {
        if (live_[rival] == 0 || reach_[rival] != 0) continue;
        last = rival;
        if (++ways == 2) break;
      }
      meter_.work(6);
      if (ways == 0) return 0;
      if (ways == 1 && !is_crowded_[last]) fewest = 1, way_out = last;
    }
    return fewest;
  }

  bool is_unconfined(Option option) {
    int ways = 1;
    for (std::size_t core = 0; ways == 1 && core < largest_core; ++core) {
      add_to_core(option);
      ways = fewest_ways_out(option);
    }
    for (const Option other : reached_) reach_[other] = 0;
    reached_.clear();
    return ways == 0;
  }

  const SetPacking& problem_;
  Live& live_;
  Meter& meter_;
  matching::Graph rivals_;  // empty for an option with too many to test
  std::vector<bool> is_crowded_;
  std::vector<std::uint8_t> reach_;
  std::vector<Option> reached_;
  Live is_due_;
  std::vector<Option> due_;
};

}  // namespace

void reduce(const SetPacking& problem, Live& live, Packing& taken, Meter& meter) {
  Reducer(problem, live, meter).run(taken);
}

}  // namespace setpiece::packing
