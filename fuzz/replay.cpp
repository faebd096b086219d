// Runs a target on every file of a folder, with no fuzzer, as a regression test.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "fuzz.hpp"

int main(int argc, char** argv) {
  require(argc == 2 && !std::filesystem::is_empty(argv[1]));
  for (const auto& file : std::filesystem::directory_iterator(argv[1])) {
    std::ostringstream text;
    text << std::ifstream(file.path(), std::ios::binary).rdbuf();
    fuzz(text.str());
  }
}
