#pragma once

#include "arguments/request.hpp"
#include "setpiece/proof.hpp"

namespace setpiece::cli {

/// Whether the request's one input is a domino board or an exact-cover problem. Its options or its
/// text decide, and InputError is thrown where they do not. `claimed` is what the proof says, and
/// is returned for text that is neither, so that its error is the one that the user expects.
/// Whatever is read here is left in `opened_input`.
ProofOf subject_of_input(Request& request, ProofOf claimed);

}  // namespace setpiece::cli
