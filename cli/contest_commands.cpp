#include <chrono>

#include "commands.hpp"
#include "input.hpp"
#include "job.hpp"
#include "machine.hpp"

namespace setpiece::cli {

Status judge(const Request& request) {
  const std::string file = request.files.empty() ? "-" : request.files.front();
  Stats stats;
  Options options = options_for(request);
  options.stats = &stats;
  const auto start = std::chrono::steady_clock::now();
  write_whole(request.output, naming(file, [&] {
                return contest::judge(request.problem, open_text(file), options);
              }));
  if (request.stats) report(describe_work(stats, std::chrono::steady_clock::now() - start));
  return Status::answered;
}

}  // namespace setpiece::cli
