// Anneals an 8x7 board toward the most layouts, and prints its count and pips. The rich boards in
// src/contest/domino_trials.cpp came from here.   usage: find-rich-board SEED
#include <cmath>
#include <iostream>
#include <random>
#include <setpiece/setpiece.hpp>

int main(int argc, char** argv) {
  std::mt19937_64 random(argc > 1 ? std::stoull(argv[1]) : 0);
  std::vector<int> pips;
  for (int high = 0; high <= 6; ++high) {
    for (int low = 0; low <= high; ++low) pips.insert(pips.end(), {low, high});
  }
  const auto layouts = [&] {
    return static_cast<double>(setpiece::count_layouts({7, 8, pips}).to_uint64().value_or(0));
  };
  constexpr int steps = 3'000'000;
  double current = layouts();
  for (int step = 0; step < steps; ++step) {
    int& one = pips[random() % pips.size()];
    int& other = pips[random() % pips.size()];
    std::swap(one, other);
    const double next = layouts();
    const double heat = 0.4 - 0.3 * step / steps;
    if (next > current * std::pow(std::generate_canonical<double, 53>(random), heat)) {
      current = next;
    } else {
      std::swap(one, other);
    }
  }
  std::cout << current << ' ';
  for (const int pip : pips) std::cout << pip;
  std::cout << '\n';
}
