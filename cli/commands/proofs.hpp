#pragma once

#include <functional>

#include "batch/job.hpp"
#include "setpiece/proof.hpp"

namespace setpiece::cli {

/// `count --proof`, with `show` for each count.
template <class Board>
Status count_with_proofs(const Request& request,
                         const std::function<void(const Board&, const Count&, Job&)>& show);

/// `verify`, where the result is a proof of that subject. `request` names only the boards.
Status check_proofs(const Request& request, ProofOf subject, const std::string& path,
                    TextSource text);

}  // namespace setpiece::cli
